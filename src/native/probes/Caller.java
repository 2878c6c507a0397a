package mazesh;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Calls the methods of a student's class. Its arguments are the folder of the classes, and their names. */
final class Caller {
    /** How deeply objects are made for an argument, and looked into for a returned value. */
    private static final int DEEPEST = 2;

    /** The {@link Recorder} reads this. */
    private static Object queue;
    private static ClassLoader loader;
    private static volatile boolean isCalling;
    /** Each object that was made for an argument, with the value that it stands for. */
    private static final Map<Object, String> MADE = new IdentityHashMap<>();
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream() {
        @Override
        public synchronized void write(byte[] bytes, int start, int length) {
            super.write(bytes, start, Math.max(0, Math.min(length, Json.LONGEST_TEXT - count)));
        }
    };

    private Caller() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(PRINTED, true, "UTF-8"));
        System.setErr(System.out);
        Thread main = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (isCalling) reply(new ArrayList<>(), error("System.exit", main.getStackTrace()));
        }));

        URL[] folder = {new File(arguments[0]).toURI().toURL()};
        loader = new URLClassLoader(folder);
        List<Object> classes = new ArrayList<>();
        for (String name : Arrays.copyOfRange(arguments, 1, arguments.length)) {
            Class<?> type = loader.loadClass(name);
            if (!Modifier.isAbstract(type.getModifiers())) classes.add(describe(type));
        }
        Json.send("classes", classes);
        for (String line; (line = requests.readLine()) != null;) {
            List<String> words = Arrays.asList(line.split("\t", -1));
            // A new loader gives new static fields.
            if (words.get(0).equals("new")) loader = new URLClassLoader(folder);
            answer(words.get(0), words.get(1), words.subList(2, words.size()));
        }
    }

    private static Map<String, Object> describe(Class<?> type) {
        return Json.object(
                "name", type.getName(),
                "constructors", constructors(type).map(one -> describe(one, void.class)).collect(Collectors.toList()),
                "methods", methods(type).map(one -> describe(one, one.getReturnType())).collect(Collectors.toList()));
    }

    private static Map<String, Object> describe(Executable method, Class<?> returned) {
        List<String> names = Stream.of(method.getParameters()).skip(outerObjects(method))
                .map(one -> one.getName()).collect(Collectors.toList());
        String returns = returned == void.class ? "nothing" : returned == boolean.class ? "constant" : "value";
        return Json.object("name", method.getName(), "parameters", names, "required", names.size(), "returns", returns);
    }

    /** The constructor of an inner class takes the outer object first. */
    private static int outerObjects(Executable method) {
        Class<?> type = method.getDeclaringClass();
        return method instanceof Constructor && type.isMemberClass() && !Modifier.isStatic(type.getModifiers()) ? 1 : 0;
    }

    /** The class and its superclasses, without those of libraries. */
    private static Stream<Class<?>> theirClasses(Class<?> type) {
        boolean isTheirs = type != null && type.getClassLoader() == loader;
        return isTheirs ? Stream.concat(Stream.of(type), theirClasses(type.getSuperclass())) : Stream.empty();
    }

    /** Of two methods with one name, the one for a plain value comes before the one for a node. */
    private static <T extends Executable> Stream<T> inOrder(Stream<T> methods) {
        return methods.filter(one -> !one.isSynthetic()).sorted(Comparator.<T>comparingInt(Executable::getParameterCount)
                .thenComparing(one -> Stream.of(one.getParameterTypes()).filter(type -> !takesNumber(type)).count())
                .thenComparing(Executable::getName));
    }

    private static Stream<Method> methods(Class<?> type) {
        return inOrder(theirClasses(type).flatMap(one -> Stream.of(one.getDeclaredMethods())));
    }

    private static Stream<Constructor<?>> constructors(Class<?> type) {
        return inOrder(Stream.of(type.getDeclaredConstructors()));
    }

    private static void answer(String request, String name, List<String> words) {
        PRINTED.reset();
        List<Object> returned = new ArrayList<>();
        Object error = null;
        isCalling = true;
        try {
            addPlainValues(perform(request, name, words), returned, DEEPEST);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            Throwable cause = wrapper.getCause();
            boolean hasOwnMessage = methods(cause.getClass()).anyMatch(one -> one.getName().equals("getMessage"));
            boolean isSilent = hasOwnMessage || cause instanceof NullPointerException || cause.getMessage() == null;
            String message = isSilent ? "" : ": " + cause.getMessage();
            error = error(cause.getClass().getSimpleName() + message, cause.getStackTrace());
        } catch (ReflectiveOperationException | RuntimeException | LinkageError refusal) {
            error = error(refusal.toString().replace("java.lang.", ""), new StackTraceElement[0]);
        }
        isCalling = false;
        reply(returned, error);
    }

    private static void reply(List<Object> returned, Object error) {
        String printed = new String(PRINTED.toByteArray(), StandardCharsets.UTF_8);
        Json.send("result", Json.object("returned", returned, "printed", printed, "error", error));
    }

    private static Object error(String text, StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            String path = frame.getClassName().replace('.', '/');
            if (((URLClassLoader) loader).findResource(path + ".class") != null) {
                String file = path.substring(0, path.lastIndexOf('/') + 1) + frame.getFileName();
                return Json.object("text", text, "file", file, "line", Math.max(0, frame.getLineNumber()));
            }
        }
        return Json.object("text", text, "file", "", "line", 0);
    }

    private static Object perform(String request, String name, List<String> words) throws ReflectiveOperationException {
        switch (request) {
            case "new":
                queue = null;
                MADE.clear();
                Constructor<?> constructor = constructors(loader.loadClass(name))
                        .filter(one -> one.getParameterCount() - outerObjects(one) == words.size()).findFirst().get();
                queue = constructor.newInstance(arguments(constructor, words, DEEPEST));
                return null;
            case "look":
                return null;
            case "read":
                Optional<Field> field = fields(queue).filter(one -> one.getName().equals(name)).findFirst();
                return field.isPresent() ? field.get().get(queue) : null;
            default:
                Method method = methods(queue.getClass())
                        .filter(one -> one.getName().equals(name) && one.getParameterCount() == words.size()).findFirst().get();
                return method.invoke(queue, arguments(method, words, DEEPEST));
        }
    }

    /** The last word serves for any parameters that are left. */
    private static Object[] arguments(Executable method, List<String> words, int depth) throws ReflectiveOperationException {
        method.setAccessible(true);
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            int place = Math.min(at - outerObjects(method), words.size() - 1);
            if (place >= 0) {
                arguments[at] = argument(types[at], words.get(place), depth);
            } else {
                arguments[at] = types[at].isInstance(queue) ? queue : argument(types[at], "i0", depth);
            }
        }
        return arguments;
    }

    private static boolean takesNumber(Class<?> type) {
        return type.isPrimitive() || type.isAssignableFrom(Integer.class);
    }

    /** A parameter of another class, such as a room or a point, gets an object that is made from the word. */
    private static Object argument(Class<?> type, String word, int depth) throws ReflectiveOperationException {
        String text = word.substring(1);
        if (type == Class.class) return Integer.class;
        if (word.equals("n") || word.equals("l")) return null;
        if (type == String.class || word.startsWith("s") && type.isInstance(text)) return text;
        if (type == boolean.class || type == Boolean.class) return false;
        if (type == char.class || type == Character.class) return (char) Integer.parseInt(text);
        if (type == short.class || type == Short.class) return Short.valueOf(text);
        if (type == long.class || type == Long.class) return Long.valueOf(text);
        if (type == float.class || type == Float.class) return Float.valueOf(text);
        if (type == double.class || type == Double.class) return Double.valueOf(text);
        if (takesNumber(type)) return Integer.valueOf(text);
        if (type == int[].class) return new int[] {Integer.parseInt(text), Integer.parseInt(text)};
        boolean isTheirs = type.getClassLoader() == loader;
        Optional<Constructor<?>> simplest = constructors(type)
                .filter(one -> depth > 0 && !type.isEnum() && !Modifier.isAbstract(type.getModifiers()))
                .filter(one -> isTheirs || Modifier.isPublic(one.getModifiers()) && Stream.of(one.getParameterTypes()).allMatch(Caller::takesNumber))
                .min(Comparator.comparing(one -> one.getParameterCount() == outerObjects(one)));
        if (!simplest.isPresent() && depth == DEEPEST) throw new IllegalArgumentException("it takes a " + type.getSimpleName());
        if (!simplest.isPresent()) return null;
        Constructor<?> constructor = simplest.get();
        Object[] arguments = arguments(constructor, Arrays.asList(word), depth - 1);
        // A node that is made for a value has no next node.
        Arrays.setAll(arguments, at -> constructor.getParameterTypes()[at] == type ? null : arguments[at]);
        Object made = constructor.newInstance(arguments);
        MADE.put(made, text);
        return made;
    }

    private static Stream<Field> fields(Object thing) {
        return theirClasses(thing.getClass()).flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> !field.isSynthetic()).peek(field -> field.setAccessible(true));
    }

    /** Adds the value itself, or the plain values in a node. */
    private static void addPlainValues(Object thing, List<Object> values, int depth) throws IllegalAccessException {
        boolean isNumber = thing instanceof Number && thing.getClass().getClassLoader() == null;
        if (thing == null || isNumber || thing instanceof String || thing instanceof Boolean || thing instanceof Character) {
            values.add(thing);
        } else if (MADE.containsKey(thing)) {
            values.add(MADE.get(thing));
        } else if (thing instanceof Optional) {
            addPlainValues(((Optional<?>) thing).orElse(null), values, depth);
        } else if (thing instanceof int[]) {
            Arrays.stream((int[]) thing).limit(1).forEach(values::add);
        } else if (thing != queue && depth > 0) {
            for (Field field : fields(thing).collect(Collectors.toList())) {
                boolean isOwn = !Modifier.isStatic(field.getModifiers()) && !field.getType().isAssignableFrom(thing.getClass());
                if (isOwn || field.getType() == Object.class) addPlainValues(field.get(thing), values, depth - 1);
            }
        }
    }
}
