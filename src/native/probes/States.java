package mazesh;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The last state of each object. It writes the records of new objects and of changes, and calls none of the student's methods. */
final class States {
    static final int LONGEST_TEXT = 2000;
    /** In place of the number of the one slot that has been written. */
    static final int ANY_CHANGE = -1;
    private static final int MOST_ITEMS = 1 << 20;

    private final Consumer<String> write;
    private final Map<Object, State> states = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fieldsByClass = new IdentityHashMap<>();
    private final ArrayDeque<Object> unwritten = new ArrayDeque<>();

    private static final class State {
        int number;
        Map<String, Object> fields;
        Object[] items;
    }

    States(Consumer<String> write) {
        this.write = write;
    }

    static boolean isTheirs(Class<?> type) {
        return type.getClassLoader() == States.class.getClassLoader() && !type.isArray();
    }

    private static boolean isPlain(Object thing) {
        return thing instanceof String || thing instanceof Character || thing instanceof Boolean || thing instanceof Number && !isTheirs(thing.getClass());
    }

    private static boolean isSame(Object one, Object other) {
        return one == other || isPlain(one) && one.equals(other);
    }

    String json(Object thing) {
        if (thing == null || thing instanceof Integer || thing instanceof Boolean) return String.valueOf(thing);
        if (thing instanceof Enum) return json(((Enum<?>) thing).name());
        if (thing instanceof Number && isPlain(thing)) return Json.of(thing);
        if (isPlain(thing) || thing instanceof StringBuilder) return Json.quoted(thing.toString(), LONGEST_TEXT);
        State state = states.get(thing);
        if (state == null) {
            state = new State();
            state.number = states.size();
            states.put(thing, state);
            unwritten.add(thing);
        }
        return "{\"id\":" + state.number + "}";
    }

    private String json(Object[] things, int start, int end) {
        StringBuilder text = new StringBuilder("[");
        for (int at = start; at < end; at++) text.append(at > start ? "," : "").append(json(things[at]));
        return text.append(']').toString();
    }

    /** The objects that the `record` names come first. */
    void writeRecord(String record) {
        for (Object thing; (thing = unwritten.poll()) != null;) {
            State state = states.get(thing);
            state.fields = fields(thing);
            state.items = items(thing);
            List<String> pairs = new ArrayList<>();
            state.fields.forEach((name, value) -> pairs.add("[\"" + name + "\"," + json(value) + "]"));
            String name = (thing instanceof Class ? (Class<?>) thing : thing.getClass()).getSimpleName();
            String items = state.items == null ? "null" : json(state.items, 0, state.items.length);
            write.accept("{\"new\":[" + state.number + ",{\"class\":\"" + name + "\",\"fields\":" + pairs + ",\"items\":" + items + "}]}");
        }
        write.accept(record);
    }

    /** Of a class, they are its static fields. */
    private Map<String, Object> fields(Object thing) {
        Map<String, Object> values = new LinkedHashMap<>();
        boolean isClass = thing instanceof Class;
        Class<?> type = isClass ? (Class<?>) thing : thing.getClass();
        if (!isTheirs(type) && (thing instanceof Set || thing instanceof Map)) {
            values.put("size", thing instanceof Set ? ((Set<?>) thing).size() : ((Map<?, ?>) thing).size());
        } else if (!isTheirs(type) && thing instanceof Map.Entry) {
            values.put("key", ((Map.Entry<?, ?>) thing).getKey());
            values.put("value", ((Map.Entry<?, ?>) thing).getValue());
        }
        for (Field field : fieldsByClass.computeIfAbsent(type, States::readableFields)) {
            try {
                if (Modifier.isStatic(field.getModifiers()) == isClass) values.put(field.getName(), field.get(thing));
            } catch (IllegalAccessException | LinkageError unreadable) {
                // Its class could not be initialized, and the program will say so.
            }
        }
        return values;
    }

    private static List<Field> readableFields(Class<?> type) {
        List<Field> fields = type.getSuperclass() == null ? new ArrayList<>() : readableFields(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            boolean isWanted = isTheirs(type) || field.getModifiers() == Modifier.PUBLIC;
            if (isWanted && !field.isSynthetic() && field.trySetAccessible()) fields.add(field);
        }
        return fields;
    }

    /** What an array or a library's list or queue holds. For anything else it is null. */
    private static Object[] items(Object thing) {
        if (thing.getClass().isArray()) {
            Object[] items = new Object[Math.min(Array.getLength(thing), MOST_ITEMS)];
            Arrays.setAll(items, slot -> Array.get(thing, slot));
            return items;
        }
        Class<?> base = thing.getClass();
        while (isTheirs(base)) base = base.getSuperclass();
        boolean isLibrarys = Collection.class.isAssignableFrom(base) && !Modifier.isAbstract(base.getModifiers());
        try {
            boolean isReadable = isLibrarys && !(thing instanceof Set) && (base == thing.getClass() || !isTheirs(thing.getClass().getMethod("toArray").getDeclaringClass()));
            return isReadable ? ((Collection<?>) thing).toArray() : null;
        } catch (NoSuchMethodException | RuntimeException unreadable) {
            // A view of a list cannot be read once that list has changed.
            return null;
        }
    }

    /** Writes what has changed in a `thing`. */
    void compare(Object thing, int slot) {
        State state = states.get(thing);
        if (state == null || state.fields == null) return;
        if (slot != ANY_CHANGE) {
            if (slot >= state.items.length) return;
            state.items[slot] = Array.get(thing, slot);
            writeSplice(state, slot, 1, slot + 1);
            return;
        }
        fields(thing).forEach((name, value) -> {
            if (!isSame(state.fields.put(name, value), value)) writeRecord("{\"field\":[" + state.number + ",\"" + name + "\"," + json(value) + "]}");
        });
        Object[] old = state.items;
        Object[] now = old == null ? null : items(thing);
        if (now == null) return;
        state.items = now;
        int shorter = Math.min(old.length, now.length);
        int start = 0;
        int end = 0;
        while (start < shorter && isSame(old[start], now[start])) start++;
        while (start + end < shorter && isSame(old[old.length - 1 - end], now[now.length - 1 - end])) end++;
        if (start + end < Math.max(old.length, now.length)) writeSplice(state, start, old.length - start - end, now.length - end);
    }

    private void writeSplice(State state, int start, int removed, int end) {
        writeRecord("{\"splice\":[" + state.number + "," + start + "," + removed + "," + json(state.items, start, end) + "]}");
    }
}
