package judge;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Values as {@code runner/wire.rs} describes them, converted by their shape. */
final class Wire {
    private static final Map<String, List<Class<?>>> CLASSES = Map.of(
            "void", List.of(void.class),
            "int", List.of(int.class, Integer.class),
            "long", List.of(long.class, Long.class),
            "double", List.of(double.class, Double.class),
            "bool", List.of(boolean.class, Boolean.class),
            "char", List.of(char.class, Character.class),
            "text", List.of(String.class),
            "json", List.of(String.class));
    /** The nodes of a call's arguments, and the row of each. */
    private static final List<Object> GIVEN = new ArrayList<>();
    private static final Map<Object, Integer> GIVEN_ROWS = new IdentityHashMap<>();

    private Wire() {}

    static final class WrongType extends Exception {
        private static final long serialVersionUID = 1;

        WrongType(Object part) {
            super(part == null ? "null" : "a " + part.getClass().getSimpleName());
        }
    }

    static void forgetNodes() {
        if (!GIVEN.isEmpty()) {
            GIVEN.clear();
            GIVEN_ROWS.clear();
        }
    }

    static boolean fits(String shape, Class<?> type) {
        if (CLASSES.containsKey(shape)) {
            return CLASSES.get(shape).contains(type);
        } else if (shape.startsWith("<")) {
            return type.getSimpleName().equals(item(shape).split("[,:]")[0]);
        }
        return type.isArray()
                ? fits(item(shape), type.getComponentType())
                : Collection.class.isAssignableFrom(type);
    }

    static Object take(String shape, Type type, ByteBuffer data) throws ReflectiveOperationException {
        switch (shape) {
            case "int": return data.getInt();
            case "long": return data.getLong();
            case "double": return data.getDouble();
            case "bool": return data.getInt() != 0;
            case "char": return (char) data.getInt();
            case "json": return data.getInt() == 0 ? null : take("text", type, data);
            case "text":
                byte[] letters = new byte[data.getInt()];
                data.get(letters);
                return new String(letters, StandardCharsets.UTF_8);
            default: return shape.startsWith("<") ? takeNodes(shape, classOf(type), data) : takeItems(item(shape), type, data);
        }
    }

    private static Object takeItems(String item, Type type, ByteBuffer data) throws ReflectiveOperationException {
        int count = data.getInt();
        Class<?> own = classOf(type);
        if (own.isArray()) {
            Object array = Array.newInstance(own.getComponentType(), count);
            for (int at = 0; at < count; at++) {
                Array.set(array, at, take(item, own.getComponentType(), data));
            }
            return array;
        }
        boolean hasItemType = type instanceof ParameterizedType;
        Type itemType = hasItemType ? ((ParameterizedType) type).getActualTypeArguments()[0] : List.class;
        List<Object> items = new ArrayList<>();
        while (items.size() < count) {
            items.add(take(item, itemType, data));
        }
        return own.isInstance(items) ? items : new HashSet<>(items);
    }

    private static Object takeNodes(String shape, Class<?> type, ByteBuffer data) throws ReflectiveOperationException {
        // The rows say where the table ends, so its length is not needed.
        data.getInt();
        int own = data.getInt();
        int first = GIVEN.size();
        Field[] fields = fields(type, shape);
        // The file's own class may have any constructor. Every field is set afterwards.
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        for (Constructor<?> other : type.getDeclaredConstructors()) {
            constructor = other.getParameterCount() < constructor.getParameterCount() ? other : constructor;
        }
        constructor.setAccessible(true);
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] blanks = new Object[parameters.length];
        for (int at = 0; at < blanks.length; at++) {
            blanks[at] = Array.get(Array.newInstance(parameters[at], 1), 0);
        }
        for (int count = data.getInt(); count > 0; count--) {
            Object node = constructor.newInstance(blanks);
            fields[0].set(node, take(shape.contains(":char") ? "char" : "int", null, data));
            GIVEN_ROWS.put(node, GIVEN.size());
            GIVEN.add(node);
        }
        for (Object node : GIVEN.subList(first, GIVEN.size())) {
            for (int column = 1; column < fields.length; column++) {
                int number = data.getInt();
                if (isList(fields[column])) {
                    List<Object> children = new ArrayList<>();
                    while (children.size() < number) {
                        children.add(GIVEN.get(data.getInt()));
                    }
                    fields[column].set(node, children);
                } else {
                    fields[column].set(node, number < 0 ? null : GIVEN.get(number));
                }
            }
        }
        return own < 0 ? null : GIVEN.get(own);
    }

    private static boolean isList(Field link) {
        return Collection.class.isAssignableFrom(link.getType());
    }

    static void put(String shape, Object value, ByteArrayOutputStream bytes)
            throws WrongType, ReflectiveOperationException {
        if (shape.startsWith("<")) {
            put("[int]", tableOf(shape, value), bytes);
        } else if (shape.equals("json")) {
            // This is an encoded text or null. The judge only gives it back, and never reads it.
            put("bool", value != null, bytes);
            if (value != null) {
                put("text", value, bytes);
            }
        } else if (value == null || !fits(shape, value instanceof Object[] ? List.class : value.getClass())) {
            throw new WrongType(value);
        } else if (value instanceof Integer || value instanceof Long) {
            putNumber(((Number) value).longValue(), value instanceof Long ? Long.SIZE : Integer.SIZE, bytes);
        } else if (value instanceof Double) {
            putNumber(Double.doubleToLongBits((Double) value), Long.SIZE, bytes);
        } else if (value instanceof Boolean) {
            put("int", (Boolean) value ? 1 : 0, bytes);
        } else if (value instanceof Character) {
            put("int", (int) (Character) value, bytes);
        } else if (value instanceof String) {
            byte[] letters = ((String) value).getBytes(StandardCharsets.UTF_8);
            put("int", letters.length, bytes);
            bytes.writeBytes(letters);
        } else {
            Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
            String item = item(shape);
            put("int", Array.getLength(array), bytes);
            for (int at = 0; at < Array.getLength(array); at++) {
                put(item, Array.get(array, at), bytes);
            }
        }
    }

    private static List<Object> tableOf(String shape, Object root) throws ReflectiveOperationException {
        List<Object> table = new ArrayList<>();
        if (root == null) {
            return table;
        }
        Field[] fields = fields(root.getClass(), shape);
        List<Object> nodes = new ArrayList<>(List.of(root));
        Map<Object, Integer> rows = new IdentityHashMap<>();
        rows.put(null, -1);
        rows.put(root, 0);
        for (int row = 0; row < nodes.size(); row++) {
            table.add(GIVEN_ROWS.getOrDefault(nodes.get(row), -1));
            table.add(fields[0].get(nodes.get(row)));
            for (int column = 1; column < fields.length; column++) {
                Object link = fields[column].get(nodes.get(row));
                Collection<?> children = Collections.singleton(link);
                if (isList(fields[column])) {
                    children = link == null ? List.of() : (Collection<?>) link;
                    table.add(children.size());
                }
                for (Object child : children) {
                    if (rows.putIfAbsent(child, nodes.size()) == null) {
                        nodes.add(child);
                    }
                    table.add(rows.get(child));
                }
            }
        }
        return table;
    }

    /** The value, and then the links. */
    private static Field[] fields(Class<?> type, String shape) throws NoSuchFieldException {
        String[] names = item(shape).replace("[]", "").split(",");
        Field[] fields = new Field[names.length];
        for (int column = 0; column < fields.length; column++) {
            fields[column] = type.getDeclaredField(column == 0 ? "val" : names[column]);
            fields[column].setAccessible(true);
        }
        return fields;
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        Type raw = type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type;
        return raw instanceof Class ? (Class<?>) raw : List.class;
    }

    private static void putNumber(long number, int bits, ByteArrayOutputStream bytes) {
        for (int shift = 0; shift < bits; shift += Byte.SIZE) {
            bytes.write((int) (number >> shift));
        }
    }

    private static String item(String shape) {
        return shape.substring(1, shape.length() - 1);
    }
}
