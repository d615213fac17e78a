package judge;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/**
 * Serves a Java solution to the judge. {@code runner/wire.rs} describes the bytes.
 *
 * <p>Arguments: the folder of classes, the method's name, and the shapes of its answer and its
 * parameters.
 */
public final class Worker extends Thread {
    private enum Signal { READY, REFUSED, ANSWER, CRASH, OUT_OF_MEMORY, OUT_OF_STACK, WRONG_TYPE, DEADLOCK }

    private static final byte[] MARK = "\u00FF\u00FEjudge\u00FD".getBytes(StandardCharsets.ISO_8859_1);
    private static final long STACK_BYTES = 32 << 20;
    private static final long DEADLOCK_CHECK_MILLIS = 20;
    private static final List<String> WAITS = List.of("take", "takeFirst", "takeLast", "put");
    private static final InputStream REQUESTS = System.in;
    private static final OutputStream REPLIES = new FileOutputStream(FileDescriptor.out);
    /** Leaves out the time that the JVM's other threads spend compiling. */
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private final LimitedOutput output = new LimitedOutput();
    private final File classes;
    private final String name;
    private final String answer;
    private final String[] parameters;
    /** Where the current call was found waiting for ever, or null. */
    private volatile String deadlock;

    private Worker(String[] arguments) {
        super(null, null, "solution", STACK_BYTES);
        classes = new File(arguments[0]);
        name = arguments[1];
        answer = arguments[2];
        parameters = Arrays.copyOfRange(arguments, 3, arguments.length);
    }

    public static void main(String[] arguments) throws InterruptedException {
        Worker worker = new Worker(arguments);
        System.setIn(InputStream.nullInputStream());
        System.setOut(worker.output);
        System.setErr(worker.output);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                new PrintStream(REPLIES).println("judge: exit" + place(worker.getStackTrace()));
            }
        });
        worker.start();
        worker.watchForDeadlock();
    }

    /** If the solution waits and has started no thread, nothing can end its wait. */
    private void watchForDeadlock() throws InterruptedException {
        long started = CLOCK.getTotalStartedThreadCount();
        while (isAlive()) {
            join(DEADLOCK_CHECK_MILLIS);
            if (getState() == State.WAITING && CLOCK.getTotalStartedThreadCount() == started) {
                StackTraceElement[] frames = getStackTrace();
                // The JVM also makes a thread wait for a moment, but never in these methods.
                if (Arrays.stream(frames).anyMatch(frame -> WAITS.contains(frame.getMethodName()))) {
                    deadlock = place(frames);
                    interrupt();
                }
            }
        }
    }

    @Override
    public void run() {
        try {
            Method method = findMethod();
            reply(method == null ? Signal.REFUSED : Signal.READY, "");
            while (method != null) {
                ByteBuffer header = read(4 * Long.BYTES);
                output.bytesLeft = header.getLong(Long.BYTES) + 1;
                answer(method, read((int) header.getLong(3 * Long.BYTES)));
            }
        } catch (IOException | ClassNotFoundException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** The method of a class named Solution, or else of any other. */
    private Method findMethod() throws ClassNotFoundException {
        List<String> files = new ArrayList<>(new TreeSet<>(List.of(classes.list())));
        for (String file : List.copyOf(files)) {
            if (file.equals("Solution.class") || file.endsWith("$Solution.class")) {
                files.add(0, file);
            }
        }
        for (String file : files) {
            String binaryName = file.substring(0, file.lastIndexOf('.'));
            Class<?> owner = Class.forName(binaryName, false, Worker.class.getClassLoader());
            for (Method method : owner.getDeclaredMethods()) {
                if (fits(method)) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    private boolean fits(Method method) {
        Class<?>[] types = method.getParameterTypes();
        boolean fits = method.getName().equals(name) && types.length == parameters.length;
        for (int at = 0; fits && at < types.length; at++) {
            fits = Wire.fits(parameters[at], types[at]);
        }
        boolean hasBody = !Modifier.isAbstract(method.getModifiers());
        return fits && hasBody && Wire.fits(answer, method.getReturnType());
    }

    private void answer(Method method, ByteBuffer data) throws IOException {
        Object[] arguments = new Object[parameters.length];
        try {
            for (int at = 0; at < arguments.length; at++) {
                arguments[at] = Wire.take(parameters[at], method.getGenericParameterTypes()[at], data);
            }
            long start = CLOCK.getCurrentThreadCpuTime();
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object result = method.invoke(isStatic ? null : make(method.getDeclaringClass()), arguments);
            long spent = CLOCK.getCurrentThreadCpuTime() - start;
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            boolean isInPlace = answer.equals("void");
            Wire.put(isInPlace ? parameters[0] : answer, isInPlace ? arguments[0] : result, bytes);
            reply(Signal.ANSWER, bytes.toByteArray(), spent);
        } catch (Wire.WrongType part) {
            reply(Signal.CRASH, "it returned " + part.getMessage() + ", which is the wrong type");
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
            if (cause instanceof OutOfMemoryError) {
                reply(Signal.OUT_OF_MEMORY, "");
            } else if (cause instanceof StackOverflowError) {
                reply(Signal.OUT_OF_STACK, place(cause.getStackTrace()));
            } else {
                reply(Signal.CRASH, cause + place(cause.getStackTrace()));
            }
        }
    }

    /** An editor's plug-in may have put the class inside another. */
    private static Object make(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?>[] outer = isInner ? new Class<?>[] {type.getEnclosingClass()} : new Class<?>[0];
        Constructor<?> constructor = type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer[0])) : constructor.newInstance();
    }

    private static String place(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if ("Judged.java".equals(frame.getFileName())) {
                return " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    private static ByteBuffer read(int length) throws IOException {
        byte[] bytes = REQUESTS.readNBytes(length);
        if (bytes.length < length) {
            throw new IOException("the judge has closed the pipe");
        }
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void reply(Signal signal, String message) throws IOException {
        reply(signal, message.getBytes(StandardCharsets.UTF_8), 0);
    }

    private void reply(Signal signal, byte[] payload, long nanoseconds) throws IOException {
        if (deadlock != null) {
            signal = Signal.DEADLOCK;
            payload = deadlock.getBytes(StandardCharsets.UTF_8);
            deadlock = null;
            interrupted();
        }
        ByteBuffer bytes = ByteBuffer.allocate(5 * Long.BYTES + payload.length);
        bytes.order(ByteOrder.LITTLE_ENDIAN).put(MARK).putLong(signal.ordinal()).putLong(nanoseconds);
        REPLIES.write(bytes.putLong(0).putLong(payload.length).put(payload).array());
    }

    /** An output that does nothing after the output limit, so that printing costs no time. */
    private static final class LimitedOutput extends PrintStream {
        private long bytesLeft;

        LimitedOutput() {
            super(REPLIES, false, StandardCharsets.UTF_8);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            if (bytesLeft > 0) {
                bytesLeft -= length;
                super.write(bytes, from, length);
            }
        }

        @Override
        public void print(Object value) {
            if (bytesLeft > 0) {
                super.print(value);
            }
        }

        @Override
        public void println(Object value) {
            if (bytesLeft > 0) {
                super.println(value);
            }
        }

        @Override
        public PrintStream format(String format, Object... values) {
            return bytesLeft > 0 ? super.format(format, values) : this;
        }

        @Override
        public void close() {
            // The replies use the same stream, so it must stay open.
        }
    }
}
