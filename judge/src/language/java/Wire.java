package judge;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;

/** Values as {@code runner/wire.rs} describes them. A shape is int, text or [shape]. */
final class Wire {
    private Wire() {}

    static final class WrongType extends Exception {
        private static final long serialVersionUID = 1;

        WrongType(Object part) {
            super(part == null ? "null" : "a " + part.getClass().getSimpleName());
        }
    }

    static boolean fits(String shape, Class<?> type) {
        if (shape.equals("int")) {
            return type == int.class || type == Integer.class;
        } else if (shape.equals("text")) {
            return type == String.class;
        }
        return type.isArray()
                ? fits(item(shape), type.getComponentType())
                : Collection.class.isAssignableFrom(type);
    }

    static Object take(String shape, Class<?> type, ByteBuffer data) {
        int number = data.getInt();
        if (shape.equals("int")) {
            return number;
        } else if (shape.equals("text")) {
            byte[] letters = new byte[number];
            data.get(letters);
            return new String(letters, StandardCharsets.UTF_8);
        }
        String item = item(shape);
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), number);
            for (int at = 0; at < number; at++) {
                Array.set(array, at, take(item, type.getComponentType(), data));
            }
            return array;
        }
        List<Object> items = new ArrayList<>();
        while (items.size() < number) {
            items.add(take(item, List.class, data));
        }
        return type.isInstance(items) ? items : new HashSet<>(items);
    }

    static void put(String shape, Object value, ByteArrayOutputStream bytes) throws WrongType {
        if (shape.equals("int") && value instanceof Integer) {
            putInt((Integer) value, bytes);
        } else if (shape.equals("text") && value instanceof String) {
            byte[] letters = ((String) value).getBytes(StandardCharsets.UTF_8);
            putInt(letters.length, bytes);
            bytes.writeBytes(letters);
        } else if (shape.startsWith("[") && value instanceof Collection) {
            put(shape, ((Collection<?>) value).toArray(), bytes);
        } else if (shape.startsWith("[") && value != null && value.getClass().isArray()) {
            putInt(Array.getLength(value), bytes);
            for (int at = 0; at < Array.getLength(value); at++) {
                put(item(shape), Array.get(value, at), bytes);
            }
        } else {
            throw new WrongType(value);
        }
    }

    private static void putInt(int number, ByteArrayOutputStream bytes) {
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            bytes.write(number >> shift);
        }
    }

    private static String item(String shape) {
        return shape.substring(1, shape.length() - 1);
    }
}
