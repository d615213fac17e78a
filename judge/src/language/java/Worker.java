package judge;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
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
 * <p>Arguments: the folder of classes, and then the description of each {@link Target}.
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
    private final List<Target> targets = new ArrayList<>();
    /** The object that the constructor has made, or null. */
    private Object instance;
    /** Where the current call was found waiting for ever, or null. */
    private volatile String deadlock;

    private Worker(String[] arguments) {
        super(null, null, "solution", STACK_BYTES);
        classes = new File(arguments[0]);
        for (int at = 1; at < arguments.length; at++) {
            targets.add(new Target(arguments[at]));
        }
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
            boolean isReady = bindTargets();
            reply(isReady ? Signal.READY : Signal.REFUSED, "");
            while (isReady) {
                ByteBuffer header = read(4 * Long.BYTES);
                output.bytesLeft = header.getLong(Long.BYTES) + 1;
                answer(read((int) header.getLong(3 * Long.BYTES)));
            }
        } catch (IOException | ClassNotFoundException judgeIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    /** Finds them all in a class named Solution, or else in any other. */
    private boolean bindTargets() throws ClassNotFoundException {
        List<String> files = new ArrayList<>(new TreeSet<>(List.of(classes.list())));
        for (String file : List.copyOf(files)) {
            if (file.equals("Solution.class") || file.endsWith("$Solution.class")) {
                files.add(0, file);
            }
        }
        for (String file : files) {
            String binaryName = file.substring(0, file.lastIndexOf('.'));
            Class<?> owner = Class.forName(binaryName, false, Worker.class.getClassLoader());
            boolean hasAll = true;
            for (Target target : targets) {
                hasAll = hasAll && target.bind(owner);
            }
            if (hasAll) {
                return true;
            }
        }
        return false;
    }

    private void answer(ByteBuffer data) throws IOException {
        Target target = targets.get(targets.get(0).isConstructor() ? data.getInt() : 0);
        try {
            Object[] arguments = target.takeArguments(data);
            if (target.isConstructor()) {
                // The last object must not count against the memory of the next.
                instance = null;
            }
            long start = CLOCK.getCurrentThreadCpuTime();
            Object result = target.call(instance, arguments);
            long spent = CLOCK.getCurrentThreadCpuTime() - start;
            instance = target.isConstructor() ? result : instance;
            reply(Signal.ANSWER, target.encode(result, arguments), spent);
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
