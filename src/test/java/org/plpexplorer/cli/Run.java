package org.plpexplorer.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
    /** Runs {@code plp} with the arguments as text. */
    public static Run plp(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new);
        int status = Plp.run(file -> out.write("window " + file), new PrintWriter(out), new PrintWriter(err), words);
        return new Run(status, out.toString(), err.toString());
    }

    /** This run, which must have succeeded. */
    public Run ok() {
        assertThat(status).as(err).isZero();
        return this;
    }

    /** The message of a run that must have been refused as bad input. */
    public String refusal() {
        assertThat(status).as(err).isEqualTo(2);
        return err;
    }

    public JsonNode json() {
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(ok().out);
        } catch (IOException problem) {
            throw new AssertionError("Not one JSON object: " + out, problem);
        }
    }
}
