package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.plpexplorer.project.ResultItem;

/** The result of an experiment as JSON. */
final class ResultJson {
    private ResultJson() {}

    static void write(ResultItem item, ObjectNode json) {}

    static ResultItem read(int id, String name, Field field) {
        return new ResultItem(id, name);
    }
}
