package org.plpexplorer.model;

/** An attribute with an order of its values. */
public record LocalPreference(int attribute, Order order) {}
