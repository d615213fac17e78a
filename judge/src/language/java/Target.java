package judge;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A method or a constructor that the judge calls, as {@code language/job.rs} describes it. */
final class Target {
    private final String name;
    private final String result;
    private final String[] parameters;
    private Executable code;
    private Type[] types;

    Target(String description) {
        String[] words = description.split(" ");
        name = words[0];
        result = words[1];
        parameters = Arrays.copyOfRange(words, 2, words.length);
    }

    boolean isConstructor() {
        return result.equals("new");
    }

    /** Looks for it in this class, and returns whether it is there. */
    boolean bind(Class<?> owner) {
        if (isConstructor() && !owner.getSimpleName().equals(name)) {
            return false;
        }
        for (Executable own : isConstructor() ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
            if (fits(own)) {
                own.setAccessible(true);
                code = own;
                Type[] all = own.getGenericParameterTypes();
                types = Arrays.copyOfRange(all, all.length - parameters.length, all.length);
                return true;
            }
        }
        return false;
    }

    private boolean fits(Executable own) {
        Class<?>[] all = own.getParameterTypes();
        int first = isConstructor() && isInner(own.getDeclaringClass()) ? 1 : 0;
        boolean fits = all.length == first + parameters.length && !Modifier.isAbstract(own.getModifiers());
        for (int at = 0; fits && at < parameters.length; at++) {
            fits = Wire.fits(parameters[at].replace("&", ""), all[first + at]);
        }
        return fits && (isConstructor() || own.getName().equals(name) && Wire.fits(result, ((Method) own).getReturnType()));
    }

    Object[] takeArguments(ByteBuffer data) throws ReflectiveOperationException {
        Wire.forgetNodes();
        Object[] arguments = new Object[parameters.length];
        for (int at = 0; at < arguments.length; at++) {
            arguments[at] = Wire.take(parameters[at].replace("&", ""), types[at], data);
        }
        return arguments;
    }

    /** With no instance, a method is called on a new one. */
    Object call(Object instance, Object[] arguments) throws ReflectiveOperationException {
        Class<?> owner = code.getDeclaringClass();
        if (isConstructor()) {
            return construct((Constructor<?>) code, arguments);
        }
        boolean needsInstance = instance == null && !Modifier.isStatic(code.getModifiers());
        return ((Method) code).invoke(needsInstance ? make(owner) : instance, arguments);
    }

    byte[] encode(Object returned, Object[] arguments) throws Wire.WrongType, ReflectiveOperationException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (!result.equals("void") && !isConstructor()) {
            Wire.put(result, returned, bytes);
        }
        for (int at = 0; at < arguments.length; at++) {
            if (parameters[at].startsWith("&")) {
                Wire.put(parameters[at].substring(1), arguments[at], bytes);
            }
        }
        return bytes.toByteArray();
    }

    /** An editor's plug-in may have put the class inside another. */
    private static boolean isInner(Class<?> type) {
        return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        return construct(isInner(type) ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor());
    }

    private static Object construct(Constructor<?> constructor, Object... arguments) throws ReflectiveOperationException {
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        if (isInner(constructor.getDeclaringClass())) {
            all.add(0, make(constructor.getDeclaringClass().getEnclosingClass()));
        }
        constructor.setAccessible(true);
        return constructor.newInstance(all.toArray());
    }
}
