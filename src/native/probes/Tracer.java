package mazesh;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Runs a program that the {@link Instrumenter} has compiled, and writes a trace of its lines and of what each line
 * changes. `grade/watch/solver/trace.rs` has the format.
 *
 * <p>The arguments are the class that has `main`, the file for the trace, its limit in bytes, and the program's own arguments.
 */
public final class Tracer {
    private static final int MILLISECONDS_BETWEEN_WRITES = 20;
    private static final int LONGEST_PAUSE_LEFT_OUT = 3000;
    private static final StringBuffer UNWRITTEN = new StringBuffer();
    private static final Map<String, Integer> PLACES = new HashMap<>();
    private static final ArrayDeque<Frame> FRAMES = new ArrayDeque<>();
    /** Those whose methods have run. Their static fields are compared after every line. */
    private static final List<Class<?>> CLASSES = new ArrayList<>();
    /** The arrays whose index is being calculated. */
    private static final List<Object> ARRAYS = new ArrayList<>();
    private static States states = new States(Tracer::write);
    private static OutputStream file;
    private static long bytesLeft;
    /** It is null once the trace is full. */
    private static Thread traced;
    /** The source text of the last object that was null. */
    private static String lastNull;

    private static final class Frame {
        Object owner;
        String place;
        Object result;
        /** What its line may change, and for each the slot that is written. */
        final List<Object> touched = new ArrayList<>();
        final List<Integer> slots = new ArrayList<>();
    }

    private Tracer() {}

    public static void main(String[] arguments) throws Exception {
        file = new FileOutputStream(arguments[1], true);
        bytesLeft = Long.parseLong(arguments[2]);
        traced = Thread.currentThread();
        Thread writer = new Thread(Tracer::keepFlushing);
        writer.setDaemon(true);
        writer.start();
        Runtime.getRuntime().addShutdownHook(new Thread(Tracer::flush));
        Method main = Class.forName(arguments[0], false, Tracer.class.getClassLoader()).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) Arrays.copyOfRange(arguments, 3, arguments.length));
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            report(thrown.getCause());
        }
    }

    private static String textOf(Throwable error) {
        return error.toString().replaceAll("the return value of \"mazesh\\.Tracer[^\"]*\"", java.util.regex.Matcher.quoteReplacement("\"" + lastNull + "\""));
    }

    private static Stream<StackTraceElement> framesOf(Throwable error) {
        return Arrays.stream(error.getStackTrace()).filter(frame -> !frame.getClassName().matches("(mazesh|jdk\\.internal\\.reflect|java\\.lang\\.reflect)\\..*"));
    }

    /** Writes a record of that `kind`, with the last place in the student's code. */
    private static void write(String kind, Throwable error) {
        StackTraceElement last = framesOf(error).filter(frame -> frame.getModuleName() == null).findFirst().orElse(null);
        String path = last == null ? "" : last.getClassName().replaceAll("[^.]*$", "").replace('.', '/') + last.getFileName();
        String text = textOf(error).replaceFirst("^java\\.[a-z.]*", "");
        write(Json.of(Json.object(kind, Json.object("text", text, "file", path, "line", last == null ? 0 : Math.max(0, last.getLineNumber())))));
    }

    /** Prints an `error` as Java would, without the lines of the probe. */
    private static void report(Throwable error) {
        traced = null;
        System.err.println("Exception in thread \"main\" " + textOf(error));
        framesOf(error).forEach(frame -> System.err.println("\tat " + frame));
        write("error", error);
        System.exit(1);
    }

    public static void caught(Throwable error) {
        if (isTracing() && !States.isTheirs(error.getClass())) write("raised", error);
    }

    private static void write(String record) {
        if (bytesLeft < 0) return;
        UNWRITTEN.append(record + "\n");
        bytesLeft -= record.length() + 1;
    }

    private static void keepFlushing() {
        try {
            for (;; flush()) Thread.sleep(MILLISECONDS_BETWEEN_WRITES);
        } catch (InterruptedException ended) {
            flush();
        }
    }

    private static synchronized void flush() {
        String records = UNWRITTEN.toString();
        UNWRITTEN.delete(0, records.length());
        try {
            file.write(records.getBytes(StandardCharsets.UTF_8));
        } catch (IOException full) {
            traced = null;
        }
    }

    private static boolean isTracing() {
        if (bytesLeft < 0 && traced == Thread.currentThread()) {
            traced = null;
            states = null;
        }
        return traced == Thread.currentThread() && !FRAMES.isEmpty();
    }

    private static int number(String place) {
        return PLACES.computeIfAbsent(place, unused -> {
            String[] words = place.split(" ", 3);
            write("{\"place\":" + Json.of(List.of(words[2], Integer.valueOf(words[1]), words[0])) + "}");
            return PLACES.size();
        });
    }

    /** Writes what the present line has changed so far. A slot is written only once the line has ended. */
    private static void compare(boolean hasEnded) {
        Frame frame = FRAMES.peek();
        for (int at = 0; at < frame.touched.size(); at++) {
            if (hasEnded || frame.slots.get(at) == States.ANY_CHANGE) states.compare(frame.touched.get(at), frame.slots.get(at));
        }
        if (!(frame.owner instanceof Class)) states.compare(frame.owner, States.ANY_CHANGE);
        CLASSES.forEach(type -> states.compare(type, States.ANY_CHANGE));
        if (hasEnded) {
            frame.touched.clear();
            frame.slots.clear();
        }
    }

    /** The `owner` is `this`, or the class of a static method. */
    public static void call(String place, Object owner) {
        if (isTracing()) compare(false);
        if (traced != Thread.currentThread()) return;
        FRAMES.push(new Frame());
        FRAMES.peek().owner = owner;
        write("{\"call\":" + number(place) + "}");
        Class<?> type = owner instanceof Class ? (Class<?>) owner : owner.getClass();
        if (!CLASSES.contains(type)) {
            CLASSES.add(type);
            set("class " + type.getSimpleName(), type);
        }
        set("this", owner);
    }

    /** Several statements on one line are one line of the trace. */
    public static void line(String place) {
        if (isTracing() && place.equals(FRAMES.peek().place)) compare(true);
        else loop(place);
    }

    public static boolean loop(String place) {
        if (isTracing()) {
            compare(true);
            FRAMES.peek().place = place;
            write("{\"line\":" + number(place) + "}");
        }
        return true;
    }

    public static void set(String name, Object value) {
        if (isTracing()) states.writeRecord("{\"set\":[\"" + name + "\"," + states.json(value) + "]}");
    }

    public static void result(Object value) {
        if (isTracing()) FRAMES.peek().result = value;
    }

    public static void leave() {
        if (!isTracing()) return;
        compare(true);
        states.writeRecord("{\"return\":" + states.json(FRAMES.pop().result) + "}");
    }

    private static void note(Object thing, int slot) {
        if (thing == null || !isTracing()) return;
        FRAMES.peek().touched.add(thing);
        FRAMES.peek().slots.add(slot);
    }

    public static <T> T touch(T thing, String text) {
        if (thing == null) lastNull = text;
        note(thing, States.ANY_CHANGE);
        return thing;
    }

    public static <T> T array(T array, String text) {
        if (array == null) lastNull = text;
        if (isTracing()) ARRAYS.add(array);
        return array;
    }

    public static int index(int index, String text) {
        Object array = isTracing() && !ARRAYS.isEmpty() ? ARRAYS.remove(ARRAYS.size() - 1) : null;
        if (index >= 0) note(array, index);
        return index;
    }

    /** The pauses of an animation are left out. */
    public static long pause(long milliseconds, String text) {
        return milliseconds > LONGEST_PAUSE_LEFT_OUT ? milliseconds : 0;
    }

    public static java.time.Duration pause(java.time.Duration duration, String text) {
        return java.time.Duration.ofMillis(pause(duration.toMillis(), text));
    }

    public static <T> T opened(T name, String text) {
        if (isTracing() && (name instanceof String || name instanceof File || name instanceof Path)) {
            write("{\"opened\":" + Json.quoted(new File(name.toString()).getAbsolutePath(), States.LONGEST_TEXT) + "}");
        }
        return name;
    }
}
