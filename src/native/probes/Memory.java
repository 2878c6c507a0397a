package mazesh;

import com.sun.jdi.ArrayReference;
import com.sun.jdi.BooleanValue;
import com.sun.jdi.DoubleValue;
import com.sun.jdi.Field;
import com.sun.jdi.FloatValue;
import com.sun.jdi.ObjectReference;
import com.sun.jdi.PrimitiveValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StringReference;
import com.sun.jdi.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the objects of one queue through the debugger, which runs none of the student's code. */
final class Memory {
    private static final int MOST_OBJECTS = 500;
    private static final int MOST_ITEMS = 2048;
    private static final String BOXES = "java\\.lang\\.(Integer|Long|Short|Byte|Character|Double|Float|Boolean)";

    private final List<ReferenceType> theirTypes;
    private final Map<ObjectReference, Integer> numbers = new HashMap<>();
    private final Map<Integer, Object> written = new HashMap<>();
    /** Strings and boxed numbers never change, so each is read once. */
    private final Map<ObjectReference, Object> constants = new HashMap<>();
    private final List<ObjectReference> pending = new ArrayList<>();
    private final Set<ObjectReference> reached = new HashSet<>();

    Memory(List<ReferenceType> theirTypes) {
        this.theirTypes = theirTypes;
    }

    /** The variables, and each object that has changed. */
    Object event(Object place, Value queue, Map<String, Value> variables) {
        pending.clear();
        reached.clear();
        value(queue);
        List<Object> names = new ArrayList<>();
        variables.forEach((name, value) -> names.add(Arrays.asList(name, value(value))));
        List<Object> changes = new ArrayList<>();
        for (int at = 0; at < Math.min(pending.size(), MOST_OBJECTS); at++) {
            ObjectReference thing = pending.get(at);
            List<Value> items = items(thing);
            Object state = Json.object(
                    "class", thing.referenceType().name().replaceAll(".*[.$]", ""),
                    "fields", fields(thing, thing.equals(queue)),
                    "items", items == null ? null : items.stream().map(this::value).collect(Collectors.toList()));
            if (!state.equals(written.put(numbers.get(thing), state))) changes.add(Arrays.asList(numbers.get(thing), state));
        }
        return Json.object("place", place, "variables", names, "objects", changes, "is_cut", pending.size() > MOST_OBJECTS);
    }

    private Object value(Value value) {
        if (value == null) return null;
        if (value instanceof BooleanValue) return ((BooleanValue) value).value();
        if (value instanceof DoubleValue || value instanceof FloatValue) return ((PrimitiveValue) value).doubleValue();
        if (value instanceof PrimitiveValue) return ((PrimitiveValue) value).longValue();
        ObjectReference thing = (ObjectReference) value;
        if (!numbers.containsKey(thing) && !constants.containsKey(thing)) {
            if (thing instanceof StringReference) {
                constants.put(thing, ((StringReference) thing).value());
            } else if (thing.referenceType().name().matches(BOXES)) {
                constants.put(thing, value(field(thing, "value")));
            } else {
                numbers.put(thing, numbers.size());
            }
        }
        if (constants.containsKey(thing)) return constants.get(thing);
        if (reached.add(thing)) pending.add(thing);
        return Json.object("id", numbers.get(thing));
    }

    private List<Object> fields(ObjectReference thing, boolean withStatic) {
        List<Field> fields = new ArrayList<>(thing.referenceType().allFields());
        fields.removeIf(one -> !theirTypes.contains(one.declaringType()) && (!one.isPublic() || one.isStatic()));
        fields.removeIf(one -> one.isSynthetic() || one.isStatic() && !withStatic);
        Map<Field, Value> values = thing.getValues(fields);
        return fields.stream().map(one -> Arrays.asList(one.name(), value(values.get(one)))).collect(Collectors.toList());
    }

    private static Value field(Value thing, String name) {
        ObjectReference object = (ObjectReference) thing;
        return object.getValue(object.referenceType().fieldByName(name));
    }

    private static int number(Value thing, String name) {
        return ((PrimitiveValue) field(thing, name)).intValue();
    }

    /** What an array, an ArrayList, a Stack, a LinkedList or an ArrayDeque holds. For anything else it is null. */
    private static List<Value> items(Value thing) {
        if (thing instanceof ArrayReference) {
            int length = Math.min(((ArrayReference) thing).length(), MOST_ITEMS);
            return length == 0 ? new ArrayList<>() : ((ArrayReference) thing).getValues(0, length);
        }
        List<Value> items = new ArrayList<>();
        for (Field field : ((ObjectReference) thing).referenceType().allFields()) {
            switch (field.declaringType().name() + "." + field.name()) {
                case "java.util.ArrayList.size":
                case "java.util.Vector.elementCount":
                    items = items(field(thing, "elementData"));
                    return items.subList(0, Math.min(number(thing, field.name()), items.size()));
                case "java.util.LinkedList.first":
                    for (Value node = field(thing, "first"); node != null && items.size() < MOST_ITEMS; node = field(node, "next")) {
                        items.add(field(node, "item"));
                    }
                    return items;
                case "java.util.ArrayDeque.elements":
                    List<Value> slots = items(field(thing, "elements"));
                    int count = Math.floorMod(number(thing, "tail") - number(thing, "head"), slots.size());
                    for (int at = number(thing, "head"); items.size() < count; at++) items.add(slots.get(at % slots.size()));
                    return items;
                default:
            }
        }
        return null;
    }
}
