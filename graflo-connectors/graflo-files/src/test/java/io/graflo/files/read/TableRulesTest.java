package io.graflo.files.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.graflo.runtime.binding.Format;
import io.graflo.spi.source.ExpectedColumns;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules for text tables. A slash between spaces stands for a line break, and an arrow for a tab. */
class TableRulesTest extends FileFixture {
    private static final String TWO = "id=1 name=a note=x / id=2 name=b note=y";

    private String read(String text, @Nullable String keys) throws IOException {
        save("a.csv", text.replace(" / ", "\n").replace('→', '\t') + "\n");
        return read(format(keys));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            Sales / id,name,note / 1,a,x / 2,b,y
            Sales, by id / id;name;note / 1;a;x / 2;b;y
            Sales, by id / id,name,note / 1,a,x / 2,b,y
            ¬# kinds l,s,b / id,name,note / 1,a,x / 2,b,y¬
            ¬#kinds:l,s,b / id,name,note / 1,a,x / 2,b,y¬
            ¬# he said, "no / id,name,note / 1,a,x / 2,b,y¬
            Account:,12345, / Period:,May 2031, / ,, / id,name,note / 1,a,x / 2,b,y
            Report,Sales, / Made,2031-05-01, / ,, / id,name,note / 1,a,x / 2,b,y
            Name,Sales / Date,2031-05-01 / id,name,note / 1,a,x / 2,b,y
            ,Customer, / id,name,note / 1,a,x / 2,b,y
            sep=~ / id~name~note / 1~a~x / 2~b~y
            "sep=;" / id;name;note / 1;a;x / 2;b;y
            ```csv / id,name,note / 1,a,x / 2,b,y / ```
            id,name,note / 1,a,x / id,name,note / 2,b,y
            id,name,note / 1,a,x / ID,Name,Note / 2,b,y
            id,name,note / 1,a,x / \uFEFF"id","name","note" / 2,b,y
            id,name,note / 1,a,x / # checked, by hand / 2,b,y /  / (2 rows affected)
            id,name,note / --,----,---- / 1   ,a   ,x / 2   ,b   ,y
            id,name,note,, / 1,a,x,, / 2,b,y,,
            id→name→note / 1→a→x / 2→b→y
            """)
    void readsAsItsCleanFormWithOrWithoutNames(String text) throws IOException {
        assertThat(read(text, null)).isEqualTo(TWO);
        assertThat(read(text, "names=id+name+note")).isEqualTo(TWO);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            ¬#,name / 1,a¬                                ¦ ¦ #=1 name=a
            ¬#id,name / x,a / y,b¬                        ¦ ¦ #id=x name=a / #id=y name=b
            ¬# of rows,name / 1,a / 2,b¬                  ¦ ¦ # of rows=1 name=a / # of rows=2 name=b
            id,name / #1001,a / #1002                     ¦ ¦ id=#1001 name=a / id=#1002
            land,2030,2031 / fr,1,2                       ¦ ¦ land=fr 2030=1 2031=2
            id,2031 / 1,2030                              ¦ ¦ id=1 2031=2030
            Sales / land,2031-01,2031-02 / fr,1,2         ¦ ¦ land=fr 2031-01=1 2031-02=2
            id,name, / 1,a,call / 2,b,                    ¦ ¦ id=1 name=a column_3=call / id=2 name=b
            ,name / 0,al / 1,bo                           ¦ ¦ column_1=0 name=al / column_1=1 name=bo
            id;x;x / 1;a;b                                ¦ ¦ id=1 x=a x_3=b
            gro\u0308ße,unit\u00a0price / L,5             ¦ ¦ größe=L unit price=5
            ¬# made today / # / city / Rome / Oslo¬       ¦ ¦ city=Rome / city=Oslo
            ¬# / # made today / #--- / city / Rome¬       ¦ ¦ city=Rome
            ¬# / Rome / Oslo¬                             ¦ ¦ #=Rome / #=Oslo
            ¬city / Rome / # checked / # / Oslo¬          ¦ ¦ city=Rome / !3 / !4 / city=Oslo
            Land,ISO / France,FRA / Peru,PER              ¦ ¦ Land=France ISO=FRA / Land=Peru ISO=PER
            c1,c2 / a1,b1 / a2,b2                         ¦ ¦ c1=a1 c2=b1 / c1=a2 c2=b2
            site,6,12 / a,0.5,1.25 / b,2.5,3.0            ¦ ¦ site=a 6=0.5 12=1.25 / site=b 6=2.5 12=3.0
            k,a,b / x,..,.. / y,1,2 / z,3,4               ¦ ¦ k=x a=.. b=.. / k=y a=1 b=2 / k=z a=3 b=4
            word / word / other                           ¦ ¦ word=word / word=other
            id / 1 / id / 2                               ¦ ¦ id=1 / id=2
            Ids /  / id / 1 / 2                           ¦ ¦ id=1 / id=2
            Ids / id / a / b                              ¦ names=id ¦ id=a / id=b
            id,tags / 1,a;b;c / 2,d;e;f                   ¦ ¦ id=1 tags=a;b;c / id=2 tags=d;e;f
            Title, a / Title, b / id;n;x / 1;a;1,5        ¦ ¦ id=1 n=a x=1,5
            name,city / al,rome / Li, Al,oslo / bo,bern   ¦ ¦ name=al city=rome / !3 / name=bo city=bern
            id,n / 1,5 / Made by the office               ¦ ¦ id=1 n=5 / !3
            id,n,x / 1,5,a / Source: office, 2031         ¦ ¦ id=1 n=5 x=a / !3
            id,n / 1,5 / # 2,6 / # checked,               ¦ ¦ id=1 n=5 / !3
            user,n / bo9,5 / al7,6 / carol,               ¦ ¦ user=bo9 n=5 / user=al7 n=6 / user=carol n=
            name,n / al,5 / End of report,                ¦ ¦ name=al n=5 / !3
            id,→name / 1,→a                               ¦ names=id ¦ id=1 name=a
            Report,Sales / land,2030,2031 / fr,1,2        ¦ ¦ land=fr 2030=1 2031=2
            ¬# dump / 1;a / 2;b¬                          ¦ header=false columns=i+n ¦ i=1 n=a / i=2 n=b
            Dump / 1;a / 2;b                              ¦ header=false skip_rows=1 columns=i+n ¦ i=1 n=a / i=2 n=b
            id,n / 1,5 / END,                             ¦ ¦ id=1 n=5 / !3
            id,n / 1,5 / 2,7 / Total,12                   ¦ ¦ id=1 n=5 / id=2 n=7 / !4
            id,n / 1,5 / 2,7 / Gesamt,12                  ¦ ¦ id=1 n=5 / id=2 n=7 / !4
            id,g,n / 1,a,5 / ,Total,5                     ¦ ¦ id=1 g=a n=5 / !3
            sex,n / Total,5 / Male,2 / Total,7            ¦ ¦ sex=Total n=5 / sex=Male n=2 / sex=Total n=7
            name,n / al,5 / Ann Lee,                      ¦ ¦ name=al n=5 / name=Ann Lee n=
            id,note / 1,"one / two, three"                ¦ ¦ id=1 note=one\\ntwo, three
            id,at,x / 1,"Main St, 5 / Rome, IT",y         ¦ ¦ id=1 at=Main St, 5\\nRome, IT x=y
            id;price;v / 1;12,50;1.200 / 2;3,75;0.5       ¦ ¦ id=1 price=12,50 v=1.200 / id=2 price=3,75 v=0.5
            1,a,\\N / 2,b,"\\N"                           ¦ header=false columns=i+n+x nulls=\\N ¦ i=1 n=a x=null / i=2 n=b x=\\N
            "i","x" / "1","NA"                            ¦ nulls=NA ¦ i=1 x=null
            1;a / 2;b                                     ¦ header=false ¦ column_1=1 column_2=a / column_1=2 column_2=b
            1,a / 2,b                                     ¦ columns=i+n ¦ i=1 n=a / i=2 n=b
            x,y / 1,a                                     ¦ columns=i+n ¦ i=1 n=a
            a,"b / 1,2 / 3,4                              ¦ header=2 ¦ 1=3 2=4
            id,g / ,g / 1,5 / Total,"5 / ,                ¦ skip_rows=1 skip_footer=1 ¦ id=1 g=5
            id,n / 1,5 / Total,5                          ¦ skip_footer=0 ¦ id=1 n=5 / id=Total n=5
            ;x / id,n / ;1,"y / 2,z                       ¦ comment=; ¦ id=2 n=z
            id→n / 1→"a / 2→b"                            ¦ quote=none ¦ id=1 n="a / id=2 n=b"
            id→n / 1→"a / 2→b"                            ¦ quote=" ¦ id=1 n=a\\n2\tb
            id,n / 1,"12\\"" / 2,a\\,b\\n / 3,\\N / 4,\\\\N ¦ escape=backslash nulls=\\N ¦ id=1 n=12" / id=2 n=a,b\\n / id=3 n=null / id=4 n=\\N
            """)
    void reads(String text, @Nullable String keys, String records) throws IOException {
        assertThat(read(text, keys)).isEqualTo(records);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '¬', textBlock = """
            1,Ann,2031-01-02 / 2,Bo,2031-01-03            ¦ ¦ format: {header: false, columns:
            Ann,5,n/a / Bo,6,1 / Cy,7,2                   ¦ ¦ format: {header: false, columns:
            a@x.org,Ann / b@x.org,Bo                      ¦ names=email ¦ format: {header: false, columns:
            Bolt,XK4,B210 / Nut,PLM,C7T1 / Pin,QRS,D455   ¦ ¦ format: {header: false, columns:
            pt_BR,Brasil / sv_SE,Sverige / it_IT,Italia   ¦ ¦ format: {header: false, columns:
            Peru,PE,PER / Chad,TD,TCD / Fiji,FJ,FJI       ¦ ¦ format: {header: false, columns:
            Peru,PE, / Chad,TD,TCD / Fiji,FJ,FJI          ¦ ¦ format: {header: false, columns:
            a,7,5 / b,1.5,2.5 / c,0.5,3.5                 ¦ ¦ format: {header: false, columns:
            a;500;900 / b;1.200;2.500                     ¦ ¦ format: {header: false, columns:
            ¬# log / # / # day mm / 1 0.5 / 2 1.5¬        ¦ ¦ format: {header: false, columns:
            Id,Pets,,,,,Age / ,a,b,c,d,e,f / 1,x,x,x,x,x,9 / 2,x,x,x,x,x,8 ¦ ¦ skip_rows: 1}
            Id,Pets,,Age / ,cat,dog,Reply / 1,cat,,old / 2,,dog,old ¦ names=Id ¦ format: {skip_rows: 1}
            k,a,b / x,low,low / y,1,2 / z,3,4             ¦ ¦ nulls: ['low']
            A-17,Ann / A-18,Bo                            ¦ ¦ format: {header: false, columns:
            Ann,active / Bo,gone / Cy,active              ¦ ¦ format: {header: false, columns:
            1, / 2,b / 3,c                                ¦ columns=i+n ¦ format: {header: false}
            n,x,q / al,"Night,5 / bo,12",7                ¦ ¦ stop:2: a quote here would join 2 lines
            id→"n / 1→a / 2→b" / 3→c                      ¦ ¦ format: {quote: none}
            al,rome / bo,oslo                             ¦ columns=name+city ¦ format: {header: false}
            id,name / 1,a / 2,b / id,name,note / 3,c,x    ¦ names=id+name+note ¦ format: {header: 1} or format: {header: 4}
            id,name / 1,a / 2,b / id,name,note / 3,c,x    ¦ ¦ format: {header: 1} or format: {header: 4}
            name,n / al,1 / bo,2 /  / sku,q,p / x,1,2     ¦ ¦ format: {header: 1} or format: {header: 5}
            ¬# a, b / name,city / al,rome¬                ¦ ¦ format: {header: 1} or format: {header: 2}
            name / Li, Al / Wu, Bo                        ¦ ¦ format: {header: 1} or format: {header: 2}
            name,city / Li, Al,Rome / Wu, Bo,Oslo         ¦ ¦ format: {header: 1} or format: {header: 2}
            name;price, EUR / al;1,50 / bo;2,00           ¦ ¦ format: {delimiter: ','} or format: {delimiter: ';'}
            id,name / 1,a / name,id / b,2                 ¦ ¦ stop:3: this row seems to be a header with other columns
            id,g / ,g / 1,5 / 2,7                         ¦ ¦ format: {skip_rows: 1}
            id→n→x / 1→"Night→x / 2→plain→y / 3→12"→z     ¦ ¦ stop:2: a quote here would join 3 lines
            id,n / 1,"Night / 2,plain                     ¦ ¦ format: {quote: none}
            id,"n / 1,a                                   ¦ ¦ format: {quote: none}
            id,n,x / 1,"12\\"",x / 2,"c",y                ¦ ¦ format: {escape: backslash}
            id;price;qty / 1;12,50;1.200 / 2;3,75;950     ¦ ¦ format: {locale: de}
            id,id / 1,2                                   ¦ names=id ¦ format: {header: 1, columns:
            a,b / 1,2                                     ¦ header=1 columns=x+y+z ¦ the header has 2 cells
            a,b / 1,2                                     ¦ header=5 ¦ the file ends before its header
            """)
    void stopsAndNamesTheKey(String text, @Nullable String keys, String advice) throws IOException {
        assertThat(read(text, keys)).startsWith("stop").contains(advice);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# a remark, of some length", "A title", "Key:,value", "Key,value"})
    void passesOverAPreambleOfAnyLength(String line) throws IOException {
        String text = (line + " / ").repeat(line.startsWith("#") ? 20_000 : 300) + "id,name,note / 1,a,x / 2,b,y";

        assertThat(read(text, null)).isEqualTo(TWO);
        assertThat(read(text, "names=id")).isEqualTo(TWO);
    }

    @Test
    void refusesAPreambleBeyondTheLimit() throws IOException {
        assertThat(read("# a / ".repeat(250_001) + "id,n / 1,2", "delimiter=,"))
                .contains("no header in the first 250000 rows");
    }

    @Test
    void findsTwoReadingsOfANumberFarFromTheStart() throws IOException {
        assertThat(read("id;a;b / " + "1;2;3 / ".repeat(20_000) + "2;1.200;4 / 3;5;12,50", null))
                .contains("locale: de");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"1,234.5;en", "12,5;de", "1 234,5;fr"})
    void summaryNamesTheLocaleOfNumbersThatStayText(String number, String locale) throws IOException {
        assertThat(read("id;n / 1;7 / 2;" + number, null)).endsWith("n=" + number);
        assertThat(notes).singleElement().asString().contains("format: {locale: " + locale + "}");
    }

    @Test
    void summaryNamesBothReadingsOfAComma() throws IOException {
        read("id,n / 1,\"41,250 \" / 2,\"7,125 \"", null);
        assertThat(notes).singleElement().asString().contains("locale: en", "locale: de");
    }

    @Test
    void summaryNamesNoLocaleForMoney() throws IOException {
        read("id;n / 1;$41,250 / 2;$7,125", null);
        assertThat(notes).singleElement().asString().contains("parse_number").doesNotContain("locale:");
    }

    @Test
    void localeRewritesOnlyWhatStepsReadAsNumbers() throws IOException {
        expected = ExpectedColumns.NONE;
        input = input.withNumbers(List.of("n"));

        assertThat(read("id;n / 1.200;1.200 / 1.10;-1.234,50 / 2;1,5E+03 / 3;12.50 / 4;n/a", "locale=de"))
                .isEqualTo("id=1.200 n=1200 / id=1.10 n=-1234.50 / id=2 n=1.5E+03 / !5 / id=4 n=n/a");
        assertThat(read("id;n / 1.200;12,50", null)).isEqualTo("id=1.200 n=12,50");
    }

    @Test
    void lastRowThatIsCutShortIsNoRecord() throws IOException {
        save("a.csv", "id,name,note\n1,a,x\n2,b");
        assertThat(read(Format.DEFAULT)).startsWith("stop:3: the file is truncated");

        save("a.csv", "id,name,note\n1,a\n2,b");
        assertThat(read(Format.DEFAULT)).isEqualTo("id=1 name=a / !3");

        save("a.csv", "id,name,note\n1,a,x\n(1 row)");
        assertThat(read(Format.DEFAULT)).isEqualTo("id=1 name=a note=x");
    }

    @Test
    void firstRowOfPlainWordsNeverBecomesTheHeaderSilently() throws IOException {
        String words = "Ann,Oslo / Bob,Rome / Cy,Bern";
        assertThat(read(words, null)).startsWith("Ann=Bob");
        assertThat(notes).singleElement().asString().contains("line 1", "header: false");
        assertThat(read(words, "names=name")).startsWith("stop:1").contains("format: {header: false, columns:");
        assertThat(read(words, "names=name header=false columns=name+city")).startsWith("name=Ann city=Oslo");
    }
}
