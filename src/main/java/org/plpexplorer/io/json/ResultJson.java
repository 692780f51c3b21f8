package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.plpexplorer.analysis.figure.FigureResult;
import org.plpexplorer.project.ResultItem;

/** The result of an experiment as JSON. */
final class ResultJson {
    private ResultJson() {}

    static void write(ResultItem item, ObjectNode json) {
        if (item.result() instanceof FigureResult result) {
            FigureJson.write(result.figure(), json.putObject("figure"));
            FigureJson.write(result.raw(), json.putObject("raw"));
        }
    }

    static ResultItem read(int id, String name, Field field) {
        return new ResultItem(
                id, name, new FigureResult(FigureJson.figure(field.get("figure")), FigureJson.table(field.get("raw"))));
    }
}
