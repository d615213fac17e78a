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
            "text", List.of(String.class));
    /** For each shape of node, the fields that lead to other nodes. */
    private static final Map<String, List<String>> LINKS =
            Map.of("tree", List.of("left", "right"), "linked", List.of("next"));

    private Wire() {}

    static final class WrongType extends Exception {
        private static final long serialVersionUID = 1;

        WrongType(Object part) {
            super(part == null ? "null" : "a " + part.getClass().getSimpleName());
        }
    }

    static boolean fits(String shape, Class<?> type) {
        if (CLASSES.containsKey(shape)) {
            return CLASSES.get(shape).contains(type);
        } else if (LINKS.containsKey(shape)) {
            return type.getSimpleName().equals(shape.equals("tree") ? "TreeNode" : "ListNode");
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
            case "text":
                byte[] letters = new byte[data.getInt()];
                data.get(letters);
                return new String(letters, StandardCharsets.UTF_8);
            case "tree":
            case "linked":
                return takeNodes(LINKS.get(shape), classOf(type), (int[]) take("[int]", int[].class, data));
            default: return takeItems(item(shape), type, data);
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

    private static Object takeNodes(List<String> links, Class<?> type, int[] table) throws ReflectiveOperationException {
        int width = 1 + links.size();
        Object[] nodes = new Object[table.length / width];
        Field[] fields = fields(type, links);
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
        for (int row = nodes.length - 1; row >= 0; row--) {
            nodes[row] = constructor.newInstance(blanks);
            fields[0].set(nodes[row], table[row * width]);
            // A child comes after its parent, so it is there already.
            for (int column = 1; column < width; column++) {
                int child = table[row * width + column];
                fields[column].set(nodes[row], child < 0 ? null : nodes[child]);
            }
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    static void put(String shape, Object value, ByteArrayOutputStream bytes)
            throws WrongType, ReflectiveOperationException {
        if (LINKS.containsKey(shape)) {
            put("[int]", tableOf(LINKS.get(shape), value), bytes);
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

    private static List<Object> tableOf(List<String> links, Object root) throws ReflectiveOperationException {
        List<Object> table = new ArrayList<>();
        if (root == null) {
            return table;
        }
        Field[] fields = fields(root.getClass(), links);
        List<Object> nodes = new ArrayList<>(List.of(root));
        Map<Object, Integer> rows = new IdentityHashMap<>();
        rows.put(null, -1);
        rows.put(root, 0);
        for (int row = 0; row < nodes.size(); row++) {
            table.add(fields[0].get(nodes.get(row)));
            for (int column = 1; column < fields.length; column++) {
                Object child = fields[column].get(nodes.get(row));
                if (rows.putIfAbsent(child, nodes.size()) == null) {
                    nodes.add(child);
                }
                table.add(rows.get(child));
            }
        }
        return table;
    }

    /** The value, and then the links. */
    private static Field[] fields(Class<?> type, List<String> links) throws NoSuchFieldException {
        Field[] fields = new Field[1 + links.size()];
        for (int column = 0; column < fields.length; column++) {
            fields[column] = type.getDeclaredField(column == 0 ? "val" : links.get(column - 1));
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
