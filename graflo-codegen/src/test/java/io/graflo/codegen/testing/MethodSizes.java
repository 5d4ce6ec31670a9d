package io.graflo.codegen.testing;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.TreeMap;

/** Reads from class files how many bytes of code each method has. */
public final class MethodSizes {
    private MethodSizes() {}

    /** The size of each method but the static initializers, by {@code Class.method}. */
    public static Map<String, Integer> of(Built built) {
        Map<String, Integer> sizes = new TreeMap<>();
        built.classes().forEach((name, bytes) -> {
            try {
                read(name, new DataInputStream(new ByteArrayInputStream(bytes)), sizes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        sizes.keySet().removeIf(method -> method.endsWith("<clinit>"));
        return sizes;
    }

    private static void read(String className, DataInputStream in, Map<String, Integer> sizes) throws IOException {
        in.skipNBytes(8);
        String[] texts = new String[in.readUnsignedShort()];
        int index = 1;
        while (index < texts.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[index] = in.readUTF();
                case 5, 6 -> in.skipNBytes(8);
                case 7, 8, 16 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                default -> in.skipNBytes(4);
            }
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
        in.skipNBytes(6);
        in.skipNBytes(2L * in.readUnsignedShort());
        for (int fieldsThenMethods = 0; fieldsThenMethods < 2; fieldsThenMethods++) {
            for (int members = in.readUnsignedShort(); members > 0; members--) {
                in.skipNBytes(2);
                String name = texts[in.readUnsignedShort()];
                in.skipNBytes(2);
                for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                    boolean code = texts[in.readUnsignedShort()].equals("Code");
                    byte[] content = in.readNBytes(in.readInt());
                    if (code) {
                        sizes.merge(
                                className + "." + name,
                                java.nio.ByteBuffer.wrap(content).getInt(4),
                                Math::max);
                    }
                }
            }
        }
    }
}
