/**
 * Prints a solution's steps and values. {@code language/tracer.rs} describes the format.
 *
 * <p>This is added to the solution's own file, so it names every library class in full.
 */
final class Tracer_ {
    private static final int MAX_LENGTH = 4000;
    private static final int MAX_DEPTH = 5;
    private static final int MAX_NODES = 100;
    private static final java.util.Map<String, java.util.List<String>> LINKS =
            java.util.Map.of("TreeNode", java.util.List.of("left", "right"), "ListNode", java.util.List.of("next"));
    private static final long WINDOW = 10_001;
    private static final long PERIOD = 200_000;

    private static long steps;
    private static int roomForValues = 4 << 20;

    private final StringBuilder text = new StringBuilder();

    static void step(int probe) {
        if (steps++ % PERIOD < WINDOW) {
            System.out.print("\u001e" + probe + "\n");
        }
    }

    static void endCall() {
        if (steps <= WINDOW) {
            System.out.print("\u001d\n");
        }
    }

    /** Reports a part of a condition, and gives it back. */
    static <Value> Value operand(int probe, Value value) {
        value(probe, value);
        return value;
    }

    // A primitive value must stay one, because == compares boxes by their identity.
    static boolean operand(int probe, boolean value) { value(probe, value); return value; }
    static char operand(int probe, char value) { value(probe, value); return value; }
    static byte operand(int probe, byte value) { value(probe, value); return value; }
    static short operand(int probe, short value) { value(probe, value); return value; }
    static int operand(int probe, int value) { value(probe, value); return value; }
    static long operand(int probe, long value) { value(probe, value); return value; }
    static float operand(int probe, float value) { value(probe, value); return value; }
    static double operand(int probe, double value) { value(probe, value); return value; }

    static void value(int probe, Object value) {
        if (steps > WINDOW || roomForValues <= 0) {
            return;
        }
        Tracer_ printer = new Tracer_();
        try {
            if (printer.show(value, 0)) {
                roomForValues -= printer.text.length();
                System.out.print("\u001f" + probe + " " + printer.text + "\n");
            }
        } catch (ReflectiveOperationException | RuntimeException unreadable) {
            // For example, it is a view of a list that has changed since.
        }
    }

    /** Returns false for a value such as an iterator, which reading would change. */
    private boolean show(Object value, int depth) throws ReflectiveOperationException {
        if (value != null && LINKS.containsKey(value.getClass().getSimpleName())) {
            showNodes(value);
        } else if (depth > MAX_DEPTH) {
            text.append('\u2026');
        } else if (value instanceof CharSequence || value instanceof Character) {
            showText(value.toString(), value instanceof Character ? '\'' : '"');
        } else if (value == null || value instanceof Number || value instanceof Boolean
                || value instanceof Enum || value instanceof java.util.BitSet) {
            text.append(value);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            showPart(entry.getKey(), depth);
            text.append('=');
            showPart(entry.getValue(), depth);
        } else if (value instanceof java.util.Map) {
            showItems("{}", ((java.util.Map<?, ?>) value).entrySet(), depth);
        } else if (value instanceof java.util.Collection) {
            showItems(value instanceof java.util.Set ? "{}" : "[]", (java.util.Collection<?>) value, depth);
        } else if (value instanceof java.util.Optional) {
            text.append("Optional");
            showItems("[]", java.util.Arrays.asList(((java.util.Optional<?>) value).stream().toArray()), depth);
        } else if (value.getClass().isArray()) {
            int length = Math.min(java.lang.reflect.Array.getLength(value), MAX_LENGTH);
            java.util.List<Object> items = new java.util.ArrayList<>();
            for (int at = 0; at < length; at++) {
                items.add(java.lang.reflect.Array.get(value, at));
            }
            showItems("[]", items, depth);
        } else {
            return showFields(value, depth);
        }
        return true;
    }

    /** Writes it as the source would, so that a letter that cannot be printed is still seen. */
    private void showText(String letters, char quote) {
        text.append(quote);
        letters.codePoints().limit(MAX_LENGTH).forEach(letter -> {
            if (letter == quote || letter == '\\') {
                text.append('\\').append((char) letter);
            } else if (letter == '\n') {
                text.append("\\n");
            } else if (Character.isISOControl(letter) || !Character.isDefined(letter)
                    || Character.getType(letter) == Character.SURROGATE) {
                for (char half : Character.toChars(letter)) {
                    text.append(String.format("\\u%04x", (int) half));
                }
            } else {
                text.appendCodePoint(letter);
            }
        });
        text.append(letters.codePointCount(0, letters.length()) > MAX_LENGTH ? '\u2026' : quote);
    }

    private void showNodes(Object root) throws ReflectiveOperationException {
        String name = root.getClass().getSimpleName();
        java.util.List<Object> nodes = new java.util.ArrayList<>(java.util.List.of(root));
        java.util.Map<Object, Object> seen = new java.util.IdentityHashMap<>();
        java.util.LinkedList<String> items = new java.util.LinkedList<>();
        for (int at = 0; at < nodes.size(); at++) {
            Object node = nodes.get(at);
            if (node == null || seen.containsKey(node)) {
                items.add(node == null ? "null" : "back to " + field(node, "val"));
            } else if (seen.size() == MAX_NODES) {
                items.add("\u2026");
                break;
            } else {
                seen.put(node, node);
                items.add(String.valueOf(field(node, "val")));
                for (String link : LINKS.get(name)) {
                    nodes.add(field(node, link));
                }
            }
        }
        while (items.getLast().equals("null")) {
            items.removeLast();
        }
        text.append(name).append('[').append(String.join(",", items)).append(']');
    }

    private static Object field(Object owner, String name) throws ReflectiveOperationException {
        java.lang.reflect.Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field.get(owner);
    }

    private void showPart(Object part, int depth) throws ReflectiveOperationException {
        if (!show(part, depth + 1)) {
            text.append('?');
        }
    }

    private void showItems(String brackets, Iterable<?> items, int depth) throws ReflectiveOperationException {
        text.append(brackets.charAt(0));
        String separator = "";
        for (Object item : items) {
            text.append(separator);
            separator = ", ";
            if (text.length() > MAX_LENGTH) {
                text.append('\u2026');
                break;
            }
            showPart(item, depth);
        }
        text.append(brackets.charAt(1));
    }

    /** Shows an object of the solution's own class, or a library's one with public fields, such as a Point. */
    private boolean showFields(Object value, int depth) throws ReflectiveOperationException {
        Class<?> type = value.getClass();
        boolean isOwn = type.getClassLoader() == Tracer_.class.getClassLoader();
        java.util.List<java.lang.reflect.Field> fields = new java.util.ArrayList<>();
        for (java.lang.reflect.Field field : isOwn ? type.getDeclaredFields() : type.getFields()) {
            if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
                fields.add(field);
            }
        }
        if (type.isSynthetic() || !isOwn && fields.isEmpty()) {
            return false;
        }
        text.append(type.getSimpleName()).append('[');
        String separator = "";
        for (java.lang.reflect.Field field : fields) {
            field.setAccessible(true);
            text.append(separator).append(field.getName()).append('=');
            separator = ", ";
            showPart(field.get(value), depth);
        }
        text.append(']');
        return true;
    }
}
