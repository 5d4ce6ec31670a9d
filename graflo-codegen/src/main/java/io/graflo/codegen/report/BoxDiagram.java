package io.graflo.codegen.report;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Boxes and the arrows between them, before they have places. Text is set in a fixed-width font and measured by
 * counting, so that sizes do not depend on the fonts of the machine.
 */
record BoxDiagram(List<Box> boxes, List<Arrow> arrows) {
    static final int HEAD = 32;
    static final int LINE = 18;
    static final int PADDING = 12;

    /** Past these sizes a drawing helps nobody, and the time to lay it out grows steeply. */
    static final int MAX_BOXES = 100;

    static final int MAX_ARROWS = 200;

    private static final int MAX_CHARACTERS = 30;
    private static final int FIRST_WIDE = 0x1100;

    /** As much as can be drawn: the boxes with the most arrows, and the first arrows between them. */
    BoxDiagram trimmed() {
        Map<String, Integer> degrees = new HashMap<>();
        for (Arrow arrow : arrows) {
            degrees.merge(arrow.from(), 1, Integer::sum);
            degrees.merge(arrow.to(), 1, Integer::sum);
        }
        Set<String> kept = boxes.stream()
                .map(Box::anchor)
                .sorted(Comparator.comparingInt(anchor -> -degrees.getOrDefault(anchor, 0)))
                .limit(MAX_BOXES)
                .collect(Collectors.toSet());
        return new BoxDiagram(
                boxes.stream().filter(box -> kept.contains(box.anchor())).toList(),
                arrows.stream()
                        .filter(arrow -> kept.contains(arrow.from()) && kept.contains(arrow.to()))
                        .limit(MAX_ARROWS)
                        .toList());
    }

    /** The text as one short line. */
    static String cut(String text) {
        String line = HtmlElement.visible(text).replace('\n', ' ').replace('\t', ' ');
        return line.codePointCount(0, line.length()) <= MAX_CHARACTERS
                ? line
                : line.substring(0, line.offsetByCodePoints(0, MAX_CHARACTERS - 1)) + "\u2026";
    }

    /** Fixed-width fonts advance by at most 0.62 of their size, and East Asian characters by twice that. */
    private static int width(String text, int fontSize) {
        return cut(text).codePoints().map(c -> c < FIRST_WIDE ? 1 : 2).sum() * fontSize * 62 / 100;
    }

    /**
     * A box.
     *
     * @param anchor the part of the page that it stands for
     * @param style its class in the style sheet
     */
    record Box(String anchor, String style, String title, List<Line> lines) {
        int width() {
            return lines.stream()
                            .mapToInt(line ->
                                    BoxDiagram.width(line.text(), 12) + BoxDiagram.width("  " + line.aside(), 11))
                            .reduce(BoxDiagram.width(title, 14), Math::max)
                    + 2 * PADDING;
        }

        int height() {
            return lines.isEmpty() ? HEAD : HEAD + lines.size() * LINE + PADDING;
        }
    }

    /** A line of a box, with a fainter remark at its right. */
    record Line(String text, String aside, boolean strong) {}

    /** An arrow between the boxes with those anchors. */
    record Arrow(String from, String to, List<Label> labels, boolean dashed, boolean directed) {
        int labelWidth() {
            return labels.stream().mapToInt(label -> width(label.text(), 12)).reduce(0, Math::max) + 6;
        }

        int labelHeight() {
            return labels.size() * LINE;
        }
    }

    /** A line of an arrow's label. */
    record Label(String text, String anchor) {}
}
