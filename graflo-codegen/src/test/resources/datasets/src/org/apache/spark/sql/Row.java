package org.apache.spark.sql;

/** Stands in for the class of this name, which is all that the compiler knows of it. */
public interface Row {}
