package io.graflo.codegen.check;

import io.graflo.codegen.diagnostic.DiagnosticCode;
import io.graflo.codegen.diagnostic.MessageText;
import io.graflo.codegen.model.DatasetModel;
import io.graflo.codegen.model.SourceToken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts each dataset after those that it reads, and reports cycles. It keeps its own stack, since chains can be long. */
final class DatasetOrder {
    private final List<DatasetModel> datasets;
    private final ErrorReporter findings;
    private final Map<String, DatasetModel> producers = new HashMap<>();

    /** A dataset on the way down, with the sources that are still to follow. */
    private record Visit(DatasetModel dataset, Iterator<DatasetModel.Source> rest) {}

    DatasetOrder(List<DatasetModel> datasets, ErrorReporter findings) {
        this.datasets = datasets;
        this.findings = findings;
        for (DatasetModel dataset : datasets) {
            dataset.tables().forEach(table -> producers.putIfAbsent(table.name().text(), dataset));
        }
    }

    List<DatasetModel> sorted() {
        List<DatasetModel> sorted = new ArrayList<>();
        // The depth of each dataset on the stack, or -1 once it is sorted.
        IdentityHashMap<DatasetModel, Integer> depths = new IdentityHashMap<>();
        List<Visit> stack = new ArrayList<>();
        for (DatasetModel start : datasets) {
            if (depths.putIfAbsent(start, 0) == null) {
                stack.add(new Visit(start, start.sources().iterator()));
            }
            while (!stack.isEmpty()) {
                Visit top = stack.get(stack.size() - 1);
                if (!top.rest().hasNext()) {
                    stack.remove(stack.size() - 1);
                    depths.put(top.dataset(), -1);
                    sorted.add(top.dataset());
                    continue;
                }
                SourceToken table = top.rest().next().table();
                DatasetModel next = producers.get(table.text());
                Integer depth = next == null ? Integer.valueOf(-1) : depths.putIfAbsent(next, stack.size());
                if (next != null && depth == null) {
                    stack.add(new Visit(next, next.sources().iterator()));
                } else if (depth != null && depth >= 0) {
                    reportCycle(table, stack.subList(depth, stack.size()));
                }
            }
        }
        return List.copyOf(sorted);
    }

    private void reportCycle(SourceToken closing, List<Visit> cycle) {
        String last = cycle.get(cycle.size() - 1).dataset().name().text();
        String way = cycle.stream()
                .map(visit -> visit.dataset().name().text())
                .collect(Collectors.joining(" -> ", last + " -> ", ""));
        findings.report(
                DiagnosticCode.DATASET_CYCLE,
                closing.span(),
                "dataset " + MessageText.quote(last) + " depends on itself: " + way,
                "each of these reads the next; remove one of the links");
    }
}
