package io.graflo.bench;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;

/** Runs another class's {@code main}, and prints the CPU time of the process and of its busiest Java thread. */
public final class CpuMeter {
    static final String MARK = "cpu-nanos ";

    private static final long SAMPLE_MILLIS = 20;

    private CpuMeter() {}

    /** Takes the class and its arguments. */
    public static void main(String[] arguments) throws ReflectiveOperationException {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        AtomicLong busiest = new AtomicLong();
        // A thread that has ended cannot be asked.
        TimerTask sample = new TimerTask() {
            @Override
            public void run() {
                for (long id : threads.getAllThreadIds()) {
                    busiest.accumulateAndGet(threads.getThreadCpuTime(id), Math::max);
                }
            }
        };
        new Timer(true).schedule(sample, 0, SAMPLE_MILLIS);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            sample.run();
            System.out.println(MARK + system.getProcessCpuTime() + " " + busiest);
        }));
        Class.forName(arguments[0]).getMethod("main", String[].class).invoke(null, (Object)
                Arrays.copyOfRange(arguments, 1, arguments.length));
    }
}
