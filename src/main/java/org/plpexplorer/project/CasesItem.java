package org.plpexplorer.project;

import org.plpexplorer.cases.CaseBase;
import org.plpexplorer.table.Words;

/** A case base in a project. */
public record CasesItem(int id, CaseBase base) implements Item {
    @Override
    public String name() {
        return base.name();
    }

    @Override
    public String summary() {
        return Words.count(base.size(), "case");
    }

    @Override
    public CasesItem named(String name) {
        return new CasesItem(id, base.named(name));
    }
}
