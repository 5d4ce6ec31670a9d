package io.graflo.run;

/** Hears how far a run is, on the thread that started it. */
public interface Progress {
    /** Ignores it. */
    Progress NONE = (activity, fraction, records) -> {};

    /**
     * Called after each chunk, and when the run turns to something else.
     *
     * @param activity the file or table being read, or what else is being done
     * @param fraction from 0 to 1, or negative if it is not known
     * @param records how many records the run has read
     */
    void update(String activity, double fraction, long records);

    /** Called last, also if the run stops, with what it has read, dropped and failed at. Nothing is listed as stored. */
    default void ended(Summary counts) {}
}
