/** Neo4j as a store of graphs. */
module io.graflo.neo4j {
    requires static org.jspecify;
    requires transitive io.graflo.engine;
    requires transitive org.neo4j.driver;

    exports io.graflo.neo4j;

    provides io.graflo.spi.GraphStoreProvider with
            io.graflo.neo4j.Neo4jProvider;
}
