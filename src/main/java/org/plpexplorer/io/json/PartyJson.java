package org.plpexplorer.io.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.plpexplorer.data.Judgment;
import org.plpexplorer.data.MustHave;
import org.plpexplorer.data.NamedOutcome;
import org.plpexplorer.data.Party;
import org.plpexplorer.data.Wishes;
import org.plpexplorer.model.Domain;
import org.plpexplorer.model.Outcome;
import org.plpexplorer.model.Outcomes;
import org.plpexplorer.model.Verdict;

/** What the users said about a dataset. The first person's wishes stand in the dataset itself, the others' in "partners". */
final class PartyJson {
    private PartyJson() {}

    static void write(Party party, DomainJson names, ObjectNode json) {
        write(party.members().get(0), names, json);
        party.members().stream()
                .skip(1)
                .forEach(partner ->
                        write(partner, names, json.withArrayProperty("partners").addObject()));
        json.put("turn", party.turn());
    }

    static Party read(Field field, DomainJson names, Outcomes outcomes) {
        List<Wishes> members = Stream.concat(Stream.of(field), field.list("partners").stream())
                .map(member -> readWishes(member, names, outcomes))
                .toList();
        int turn = field.find("turn")
                .map(one -> one.between(0, members.size() - 1))
                .orElse(0);
        return field.building(() -> new Party(members, turn));
    }

    private static void write(Wishes wishes, DomainJson names, ObjectNode json) {
        json.put("person", wishes.person()).putPOJO("models", wishes.modelIds());
        for (Judgment judgment : wishes.answers()) {
            json.withArrayProperty("judgments")
                    .addObject()
                    .<ObjectNode>set("first", names.write(judgment.first()))
                    .put("is", Field.word(judgment.verdict()))
                    .<ObjectNode>set("second", names.write(judgment.second()))
                    .put("kind", Field.word(judgment.kind()))
                    .put("because", judgment.reason())
                    .putPOJO("formerly", judgment.formerNames())
                    .putArray("rows")
                    .add(judgment.firstRow())
                    .add(judgment.secondRow());
        }
        for (MustHave mustHave : wishes.mustHaves()) {
            json.withArrayProperty("mustHaves")
                    .addObject()
                    .put("column", mustHave.column())
                    .put("is", Field.word(mustHave.relation()))
                    .putPOJO("values", mustHave.values());
        }
        json.set("pins", new ProvenanceJson(names).write(wishes.pins()));
    }

    private static Wishes readWishes(Field field, DomainJson names, Outcomes outcomes) {
        return new Wishes(
                field.find("person")
                        .map(Field::text)
                        .orElse(Party.ALONE.current().person()),
                new ProvenanceJson(names).readPins(field.get("pins")),
                field.list("judgments").stream()
                        .map(one -> readJudgment(one, names, outcomes))
                        .toList(),
                field.list("mustHaves").stream()
                        .map(one -> new MustHave(
                                one.get("column").text(),
                                one.get("is").constant(MustHave.Relation.class),
                                one.list("values").stream().map(Field::text).toList()))
                        .toList(),
                field.list("models").stream()
                        .map(id -> id.between(0, Integer.MAX_VALUE / 2))
                        .toList());
    }

    /** Version 1 has ranges for numbers and does not say which rows were meant, so the first that fit are taken. */
    private static Judgment readJudgment(Field field, DomainJson names, Outcomes outcomes) {
        Outcome first = names.outcome(field.get("first"));
        Outcome second = names.outcome(field.get("second"));
        int[] rows = field.find("rows")
                .map(both -> both.allBetween(NamedOutcome.NO_ROW, outcomes.size() - 1))
                .orElseGet(() -> new int[] {rowLike(first, outcomes), rowLike(second, outcomes)});
        List<String> formerly = field.find("formerly").map(Field::texts).orElse(List.of("", ""));
        if (rows.length != 2 || formerly.size() != 2) {
            throw field.problem("A judgment is about two rows.");
        }
        return new Judgment(
                field.has("rows") || rows[0] < 0 ? first : outcomes.get(rows[0]),
                field.has("rows") || rows[1] < 0 ? second : outcomes.get(rows[1]),
                field.get("is").constant(Verdict.class),
                rows[0],
                rows[1],
                field.find("kind")
                        .map(kind -> kind.constant(Judgment.Kind.class))
                        .orElse(Judgment.Kind.COMPARED),
                field.find("because").map(Field::text).orElse(""),
                formerly);
    }

    private static int rowLike(Outcome outcome, Outcomes outcomes) {
        Domain domain = outcomes.domain();
        return IntStream.range(0, outcomes.size())
                .filter(row -> IntStream.range(0, domain.size())
                        .mapToObj(domain::question)
                        .allMatch(question -> question.groupOf(outcomes, row) == question.groupOf(outcome)))
                .findFirst()
                .orElse(NamedOutcome.NO_ROW);
    }
}
