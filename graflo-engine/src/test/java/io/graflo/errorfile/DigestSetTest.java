package io.graflo.errorfile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DigestSetTest {
    @Test
    void knowsEachDigestAfterItHasLeftTheHeap() {
        DigestSet set = new DigestSet();
        List<UUID> digests = IntStream.range(0, 60_000)
                .mapToObj(i ->
                        UUID.nameUUIDFromBytes(ByteBuffer.allocate(4).putInt(i).array()))
                .toList();

        assertThat(digests.stream().filter(set::add).count()).isEqualTo(60_000);
        assertThat(digests.stream().filter(set::add).count()).isZero();
    }
}
