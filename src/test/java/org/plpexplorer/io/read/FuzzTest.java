package org.plpexplorer.io.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plpexplorer.app.DefaultLabel;
import org.plpexplorer.io.read.table.Dialect;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.task.Progress;

/** Damaged files either open or are refused with a message that names a file. */
class FuzzTest {
    private static final int TRIES = Integer.getInteger("plp.fuzz", 400);
    private static final List<String> PIECES = List.of(
            ",",
            ":",
            "{",
            "}",
            "'",
            "\"",
            "\\",
            "%",
            "#",
            "?",
            "\n",
            "\r",
            " ",
            "\t",
            "@data",
            "@attribute",
            "-1",
            "0",
            "1e308",
            "-1e308",
            "1e-320",
            "99999999999",
            "é",
            "\0",
            ";",
            "",
            "(other)",
            "31/12/99",
            "\u00A0");
    private static final String ITEMS = "id,name,size\n1,Ant,s\n2,Bee,m\n3,Cow,l\n";

    private static String damaged(String text, Random random) {
        StringBuilder changed = new StringBuilder(text);
        for (int changes = random.nextInt(1, 5); changes > 0; changes--) {
            int from = random.nextInt(changed.length() + 1);
            int to = Math.min(changed.length(), from + random.nextInt(random.nextInt(8) == 0 ? 60 : 3));
            String copy = text.substring(random.nextInt(text.length()))
                    .lines()
                    .findFirst()
                    .orElse("");
            changed.replace(from, to, random.nextInt(6) == 0 ? copy : PIECES.get(random.nextInt(PIECES.size())));
        }
        return changed.toString();
    }

    private static void fuzz(String text, int tries, String files, Function<String, Imported> reader) {
        assertThat(reader.apply(text).dataset().given().strictCount()).isPositive();
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < tries; i++) {
            String input = damaged(text, random);
            try {
                Conflicts.in(reader.apply(input).dataset(), Progress.NONE);
            } catch (BadInputException refusal) {
                assertThat(refusal.getMessage()).as(input).containsPattern(files);
                refused++;
            } catch (RuntimeException crash) {
                throw new AssertionError(input, crash);
            }
        }
        assertThat(refused).isBetween(1, tries - 1);
    }

    private static Imported rated(String name, String text) {
        Draft draft = Draft.of(Reading.sheet(name, text));
        return DefaultLabel.applied(draft).inAnyOrder().build(Progress.NONE);
    }

    @Test
    void arff() {
        fuzz("""
                % A comment
                @relation r
                @attribute 'a b' {x,'y z'}
                @attribute n numeric
                @attribute d date 'yyyy-MM-dd'
                @attribute class {good,bad}
                @data
                x,1.5,2020-01-01,good
                'y z',?,2021-01-01,bad,{2}
                {1 3,3 bad}
                x,4,?,good
                x,5,?,good
                x,6,?,bad
                """, TRIES, "t\\.arff", text -> rated("t.arff", text));
    }

    @Test
    void csv() {
        fuzz(
                "Title\n\nname,price,day,stars\n\"a, b\",$1.5,1/2/2020,1\nc,2,3/4/2021,2\nd,3,5/6/2022,2\ne,4,7/8/2023,3\nf,5,9/9/2024,1\nTotal,1,,\n",
                TRIES,
                "t\\.csv",
                text -> rated("t.csv", text));
    }

    @Test
    void pairs() {
        fuzz(
                "who,a,b,result,weight\nAnn,Ant,Bee,>,1\nBob,Bee,Cow,tie,2\nAnn,Cow,Ant,Ant,1\n",
                TRIES,
                "p\\.csv",
                text -> Reading.joined(ITEMS, "p.csv", text));
    }

    @Test
    void prefLib() {
        fuzz(
                "# TITLE: a: b\n# NUMBER ALTERNATIVES: 3\n# NUMBER VOTERS: 4\n# ALTERNATIVE NAME 1: Ant\n# ALTERNATIVE NAME 2: Bee\n3: 1,{2,3}\n1: {},3,2\n",
                TRIES,
                "b\\.toi",
                text -> Reading.joined(ITEMS, "b.toi", text));
    }

    @Test
    void folders(@TempDir Path clone) {
        Map<String, String> files = Map.of(
                "PrefLearnLib/UCI/D/domain_description.txt", "Size:s,l\nColour:red,blue\n",
                "PrefLearnLib/UCI/D/outcomes.csv", "OutcomeID,Size,Colour\n1,s,red\n2,l,red\n3,l,blue\n",
                "PrefLearnLib/UCI/D/strict_examples.csv", "UserID,Outcome1ID,Outcome2ID\n1,1,2\n1,1,3\n",
                "PrefLearnLib/UCI/D/eq_examples.csv", "UserID,Outcome1ID,Outcome2ID\n1,2,3\n",
                "Original/UCI/D/D.csv", "s,red,a\nl,red,b\nl,blue,b\n",
                "Original/UCI/D/label_ranks.csv", "a,1\nb,2\n");
        files.forEach((name, text) -> {
            files.forEach((other, content) -> write(clone.resolve(other), content));
            fuzz(text, TRIES / 5, "\\.csv|\\.txt|^D\\b", changed -> {
                write(clone.resolve(name), changed);
                return Draft.open(clone.resolve(name).getParent(), Dialect.GUESS, Progress.NONE)
                        .build(Progress.NONE);
            });
        });
    }

    private static void write(Path file, String text) {
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
