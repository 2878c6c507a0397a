package mazesh;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the probe's replies. `grade/watch/protocol.rs` has their format. */
final class Json {
    static final int LONGEST_TEXT = 200;
    private static final PrintStream REPLIES = new PrintStream(new FileOutputStream(FileDescriptor.out));

    private Json() {}

    static void send(String kind, Object content) {
        sendLine(of(object(kind, content)));
    }

    static void sendLine(String line) {
        byte[] bytes = (line + "\n").getBytes(StandardCharsets.UTF_8);
        REPLIES.write(bytes, 0, bytes.length);
    }

    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            object.put((String) namesAndValues[at], namesAndValues[at + 1]);
        }
        return object;
    }

    static String of(Object value) {
        if (value instanceof Map) {
            return ((Map<?, ?>) value).entrySet().stream()
                    .map(entry -> of(entry.getKey()) + ":" + of(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        } else if (value instanceof List) {
            return ((List<?>) value).stream().map(Json::of).collect(Collectors.joining(",", "[", "]"));
        } else if (value instanceof Character) {
            return of((int) (Character) value);
        } else if (value instanceof Number && !Double.isFinite(((Number) value).doubleValue())) {
            return of("?");
        } else if (!(value instanceof String)) {
            return String.valueOf(value);
        }
        return quoted((String) value, LONGEST_TEXT);
    }

    static String quoted(String value, int longest) {
        StringBuilder text = new StringBuilder("\"");
        value.codePoints().limit(longest).forEach(letter -> {
            if (letter < ' ' || letter == '"' || letter == '\\') {
                text.append(String.format("\\u%04x", letter));
            } else {
                text.appendCodePoint(letter);
            }
        });
        return text.append('"').toString();
    }
}
