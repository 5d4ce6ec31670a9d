package com.acme.sales;

import java.util.List;

public record Order(String email, String buyer, List<Line> lines) {
    public record Line(String article, int quantity) {}

    public static String skuOf(String article) {
        return article.substring(article.indexOf('/') + 1);
    }
}
