package org.plpexplorer.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.PrettyPrinter;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializable;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.jsontype.TypeSerializer;
import java.io.IOException;

/** A list that is written with a line for each item. Indented like the rest of its file, a forest would be mostly spaces. */
record ItemLines(JsonNode list) implements JsonSerializable {
    private static final String NEW_LINE = "\n    ";

    @Override
    public void serialize(JsonGenerator out, SerializerProvider provider) throws IOException {
        PrettyPrinter usual = out.getPrettyPrinter();
        out.writeStartArray();
        out.writeRaw(NEW_LINE);
        JsonStreamContext items = out.getOutputContext();
        out.setPrettyPrinter(new MinimalPrettyPrinter() {
            @Override
            public void writeArrayValueSeparator(JsonGenerator to) throws IOException {
                to.writeRaw(to.getOutputContext().equals(items) ? "," + NEW_LINE : ",");
            }
        });
        for (JsonNode item : list) {
            item.serialize(out, provider);
        }
        out.setPrettyPrinter(usual).writeEndArray();
    }

    @Override
    public void serializeWithType(JsonGenerator out, SerializerProvider provider, TypeSerializer types)
            throws IOException {
        serialize(out, provider);
    }
}
