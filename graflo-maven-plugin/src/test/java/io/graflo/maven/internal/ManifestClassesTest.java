package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestClassesTest {
    private static final String SHOP = "a.my_shop.ShopManifest";

    @Test
    void theOnlyManifestNeedsNoChoice() throws MojoFailureException {
        assertThat(ManifestClasses.choose(List.of(SHOP), null)).isEqualTo(SHOP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"my_shop", "My-Shop", "my-shop.yml", "src/main/graflo/my-shop.yaml", SHOP})
    void aFileOrAClassChooses(String choice) throws MojoFailureException {
        assertThat(ManifestClasses.choose(List.of("a.plant.PlantManifest", SHOP), choice))
                .isEqualTo(SHOP);
    }

    @Test
    void aWrongChoiceListsTheRightOnes() {
        assertThatThrownBy(() -> ManifestClasses.choose(List.of(SHOP), "plant"))
                .hasMessage("There is no manifest 'plant'. Give -Dgraflo.manifest one of: my_shop");
    }

    @Test
    void filesOfOneNameAreToldApartByClass() {
        assertThatThrownBy(() -> ManifestClasses.choose(List.of(SHOP, "b.my_shop.ShopManifest"), "my_shop"))
                .hasMessageEndingWith("one of: " + SHOP + ", b.my_shop.ShopManifest");
    }
}
