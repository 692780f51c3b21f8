package org.plpexplorer.data;

import org.plpexplorer.model.Outcomes;

/** One of the people whose answers a dataset holds, with their own examples over its outcomes. */
public record Person(String name, Examples examples) {
    public boolean prefersAnything() {
        return examples.strictCount() > 0;
    }

    /** The same answers about other outcomes, row for row. */
    public Person over(Outcomes others) {
        return new Person(name, examples.over(others));
    }
}
