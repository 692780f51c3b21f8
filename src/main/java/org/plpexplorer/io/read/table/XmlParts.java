package org.plpexplorer.io.read.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.plpexplorer.task.Progress;

/** The XML files in a workbook's archive. Elements go by their local names, which strict workbooks share. */
final class XmlParts {
    /** Looks at an element that starts, and says whether to go on. */
    interface Visitor {
        boolean visit(String element, XMLStreamReader xml) throws XMLStreamException;
    }

    /** A part that another refers to. Its kind is the last word of the relationship's type. */
    record Link(String kind, String part) {}

    private static final int CHUNK = 8_192;
    private static final int LONGEST_WORD = 20;

    private final ZipFile zip;
    private final Progress progress;
    private final Map<String, ZipArchiveEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final XMLInputFactory factory = new InputFactoryImpl();

    XmlParts(Input input, Progress progress) throws IOException {
        this.zip = ZipFile.builder().setByteArray(input.bytes()).get();
        this.progress = progress;
        long total = 0;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            entries.put(entry.getName().replace('\\', '/'), entry);
            total += entry.getSize();
            Limits.check(input.name(), total, Limits.FILE_BYTES, "bytes when unpacked");
        }
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    }

    boolean has(String part) {
        return entries.containsKey(part);
    }

    /** Shows each element of a part to a visitor. A part that is missing has none. */
    void walk(String part, Visitor visitor) throws IOException {
        ZipArchiveEntry entry = entries.get(part);
        if (entry == null) {
            return;
        }
        try (InputStream in = open(entry)) {
            XMLStreamReader xml = factory.createXMLStreamReader(in);
            for (int seen = 1; xml.hasNext(); seen++) {
                if (xml.next() == XMLStreamReader.START_ELEMENT && !visitor.visit(xml.getLocalName(), xml)) {
                    return;
                }
                if (seen % 4_096 == 0) {
                    progress.check();
                }
            }
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    /** Whether a part has one of some words of ASCII, which is several times quicker to find out than to parse it. */
    boolean mentions(String part, List<String> words) throws IOException {
        try (InputStream in = open(Objects.requireNonNull(entries.get(part)))) {
            String text = "";
            for (byte[] next = in.readNBytes(CHUNK); next.length > 0; next = in.readNBytes(CHUNK)) {
                progress.check();
                text = text.substring(Math.max(0, text.length() - LONGEST_WORD)) + new String(next, ISO_8859_1);
                if (words.stream().anyMatch(text::contains)) {
                    return true;
                }
            }
            return false;
        }
    }

    /** An archive may understate a size, so no more than that is unpacked. */
    private InputStream open(ZipArchiveEntry entry) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setMaxCount(entry.getSize())
                .get();
    }

    /** By id, what a part refers to. The empty name stands for the archive. */
    Map<String, Link> links(String part) throws IOException {
        String folder = part.substring(0, part.lastIndexOf('/') + 1);
        Map<String, Link> links = new HashMap<>();
        walk(folder + "_rels/" + part.substring(folder.length()) + ".rels", (element, xml) -> {
            if (element.equals("Relationship") && attribute(xml, "TargetMode").isEmpty()) {
                String target = attribute(xml, "Target").replace('\\', '/').replace(" ", "%20");
                links.put(
                        attribute(xml, "Id"),
                        new Link(
                                attribute(xml, "Type").replaceFirst(".*/", ""),
                                URI.create("/" + folder)
                                        .resolve(target)
                                        .getPath()
                                        .substring(1)));
            }
            return true;
        });
        return links;
    }

    /** An attribute in any namespace, or the empty string. */
    static String attribute(XMLStreamReader xml, String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    static boolean isSet(XMLStreamReader xml, String name) {
        String value = attribute(xml, name);
        return value.equals("1") || value.equals("true");
    }
}
