package org.plpexplorer.io.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;
import org.plpexplorer.drawing.Drawable;
import org.plpexplorer.drawing.Lettering;
import org.plpexplorer.io.AtomicFile;
import org.plpexplorer.model.BadInputException;
import org.plpexplorer.table.Words;
import org.plpexplorer.task.Progress;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** The kinds of picture file. None needs a display. */
public enum PictureFormat {
    PNG,
    SVG,
    PDF;

    /** Many viewers refuse a longer side. */
    private static final int MAX_SIDE = 32_000;

    private static final double MAX_PIXELS = 120e6;

    /** The longest side of a PDF page, in its units. */
    private static final double MAX_PAGE = 14_400;

    /** The format that a file's ending names, if any does. */
    public static Optional<PictureFormat> of(Path file) {
        return Arrays.stream(values())
                .filter(format -> Words.key(file.toString()).endsWith("." + format.ending()))
                .findFirst();
    }

    public String ending() {
        return Words.key(name());
    }

    /** Whether a drawing is small enough to be made of pixels. */
    public static boolean fitsInPixels(Drawable drawing, double scale) {
        double width = drawing.width() * scale;
        double height = drawing.height() * scale;
        return Math.max(width, height) <= MAX_SIDE && width * height <= MAX_PIXELS;
    }

    /**
     * Writes a file. The scale is the pixels for each unit of the drawing, and matters only to PNG.
     *
     * @return a warning if no font has some of the text. That of an SVG is drawn by its viewer, with other fonts.
     */
    public Optional<String> write(Drawable drawing, double scale, Path file, Progress progress) {
        Lettering lettering = new Lettering();
        AtomicFile.write(file, out -> {
            switch (this) {
                case PNG -> png(image(drawing, scale, lettering, progress), out);
                case SVG -> out.write(svg(drawing, progress).getBytes(UTF_8));
                case PDF -> pdf(drawing, out, lettering, progress);
            }
            progress.check();
        });
        return lettering.missingFonts();
    }

    public static BufferedImage image(Drawable drawing, double scale, Progress progress) {
        return image(drawing, scale, new Lettering(), progress);
    }

    private static BufferedImage image(Drawable drawing, double scale, Lettering lettering, Progress progress) {
        if (!fitsInPixels(drawing, scale)) {
            throw new BadInputException(
                    "At %s by %s pixels this picture is too large for a PNG. Fold the tree to a smaller depth, lower the scale, or use SVG."
                            .formatted(
                                    Words.number(Math.ceil(drawing.width() * scale)),
                                    Words.number(Math.ceil(drawing.height() * scale))));
        }
        BufferedImage image =
                new BufferedImage(
                        (int) Math.ceil(drawing.width() * scale),
                        (int) Math.ceil(drawing.height() * scale),
                        BufferedImage.TYPE_INT_RGB) {
                    /** The PNG writer asks for each row in turn, which is where it can be stopped. */
                    @Override
                    public Raster getData(Rectangle rows) {
                        progress.check();
                        return super.getData(rows);
                    }
                };
        Graphics2D graphics = image.createGraphics();
        lettering.watch(graphics);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.scale(image.getWidth() / drawing.width(), image.getHeight() / drawing.height());
        drawing.paint(graphics, progress);
        graphics.dispose();
        return image;
    }

    /** Not through a temporary file, as ImageIO would by itself, for that may be on a disk that is full. */
    private static void png(BufferedImage image, OutputStream out) throws IOException {
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            ImageIO.write(image, "png", stream);
        }
    }

    /** The text of an SVG file. Text stays text in it. */
    public static String svg(Drawable drawing, Progress progress) {
        try {
            Document document =
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().newDocument();
            SVGGeneratorContext context = SVGGeneratorContext.createDefault(document);
            context.setComment(null);
            context.setPrecision(2);
            SVGGraphics2D graphics = new SVGGraphics2D(context, false);
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            Dimension size = new Dimension((int) Math.ceil(drawing.width()), (int) Math.ceil(drawing.height()));
            graphics.setSVGCanvasSize(size);
            Lettering lettering = new Lettering();
            lettering.watch(graphics);
            drawing.paint(graphics, progress);
            Element root = graphics.getRoot();
            addTitles(root, lettering);
            root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
            root.setAttribute("font-family", "sans-serif");
            StringWriter text = new StringWriter();
            graphics.stream(root, text, false, false);
            // Batik adds a DOCTYPE that points to the web, and which some readers refuse.
            return text.toString().replaceFirst("(?s)<!DOCTYPE.*?>\\s*", "");
        } catch (ParserConfigurationException | IOException problem) {
            throw new IllegalStateException("Could not make an SVG", problem);
        }
    }

    /** A shortened name gets its full one, which viewers show under the pointer. */
    private static void addTitles(Node parent, Lettering lettering) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            addTitles(node, lettering);
        }
        if (parent.getNodeName().equals("text")) {
            lettering
                    .nextFullName(parent.getTextContent())
                    .ifPresent(name -> parent.appendChild(
                                    parent.getOwnerDocument().createElementNS(parent.getNamespaceURI(), "title"))
                            .setTextContent(name));
        }
    }

    /** One page as large as the drawing. Text is outlined, because an embedded font fails on glyphs that it lacks. */
    private static void pdf(Drawable drawing, OutputStream out, Lettering lettering, Progress progress)
            throws IOException {
        try (PDDocument document = new PDDocument()) {
            float width = (float) drawing.width();
            float height = (float) drawing.height();
            float points = (float) drawing.pointsPerUnit();
            float shrink = (float) Math.min(points, MAX_PAGE / Math.max(width, height));
            PDPage page = new PDPage(new PDRectangle(width * shrink, height * shrink));
            if (shrink < points) {
                document.setVersion(1.6f);
                page.setUserUnit(points / shrink);
            }
            document.addPage(page);
            PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, width, height);
            lettering.watch(graphics);
            drawing.paint(graphics, progress);
            graphics.dispose();
            try (PDPageContentStream content = new PDPageContentStream(document, page)) {
                content.transform(Matrix.getScaleInstance(shrink, shrink));
                content.drawForm(graphics.getXFormObject());
            }
            document.save(out);
        }
    }
}
