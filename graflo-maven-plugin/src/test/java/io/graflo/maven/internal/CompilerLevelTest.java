package io.graflo.maven.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Properties;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.codehaus.plexus.util.xml.Xpp3DomBuilder;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilerLevelTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MAIN | ''                    | ''                    | no level is set
            MAIN | target=17             | ''                    | no level is set
            MAIN | release=17            | ''                    | ''
            MAIN | source=21 target=21   | ''                    | ''
            MAIN | source=1.8            | ''                    | maven.compiler.source is 1.8
            MAIN | release=16 source=17  | ''                    | maven.compiler.release is 16
            MAIN | release=17            | <source>8</source>    | ''
            MAIN | release=17            | <release>11</release> | <release> is 11
            MAIN | release=11            | <release>17</release> | ''
            MAIN | ''                    | <source>17</source>   | ''
            MAIN | ''                    | <compilerArgs><arg>--release</arg><arg>17</arg></compilerArgs> | ''
            MAIN | release=8 testRelease=17 | ''                 | maven.compiler.release is 8
            TEST | release=8 testRelease=17 | ''                 | ''
            TEST | release=8             | ''                    | maven.compiler.release is 8
            """)
    void refusesALevelBelow17WhereverItIsSet(CompilerLevel level, String set, String configuration, String fault)
            throws IOException, XmlPullParserException {
        Properties properties = new Properties();
        properties.load(new StringReader(set.replaceAll("(\\S+)", "maven.compiler.$1\n")));
        PluginExecution execution = new PluginExecution();
        execution.setGoals(List.of("compile", "testCompile"));
        execution.setConfiguration(Xpp3DomBuilder.build(new StringReader("<c>" + configuration + "</c>")));
        Plugin compiler = new Plugin();
        compiler.addExecution(execution);

        Throwable thrown = catchThrowable(() -> level.require(compiler, properties));

        if (fault.isEmpty()) {
            assertThat(thrown).isNull();
        } else {
            assertThat(thrown)
                    .hasMessageContainingAll(fault, "<maven.compiler.source>17<", "<maven.compiler.target>17<");
        }
    }
}
