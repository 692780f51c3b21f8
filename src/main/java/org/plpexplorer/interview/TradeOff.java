package org.plpexplorer.interview;

/** Two attributes that a person weighs against each other, as no tree does. */
public record TradeOff(String first, String second) {}
