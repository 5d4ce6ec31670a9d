package com.acme;

/** One line of an inspection log. */
public record Inspection(String tag, String inspector, double fahrenheit, double shakeX, double shakeY) {}
