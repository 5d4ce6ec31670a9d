// All that the first release stored from a few records of awkward.yaml and depot.yaml.
CREATE CONSTRAINT `graflo "coin" by {"worth":"DECIMAL"}` FOR (n:`coin`) REQUIRE (n.`_key`) IS UNIQUE;
CREATE CONSTRAINT `graflo "loose" by {"region":"ANY","number":"ANY"}` FOR (n:`loose`) REQUIRE (n.`_key`) IS UNIQUE;
CREATE CONSTRAINT `graflo "typed" by {"id":"STRING"}` FOR (n:`typed`) REQUIRE (n.`id`) IS UNIQUE;
CREATE CONSTRAINT `graflo "van" by {"plate":"STRING"}` FOR (n:`van`) REQUIRE (n.`plate`) IS UNIQUE;
CREATE CONSTRAINT `graflo "yard" by {"town":"ANY"}` FOR (n:`yard`) REQUIRE (n.`_key`) IS UNIQUE;
CREATE CONSTRAINT `graflo layout 1` FOR (n:`_graflo`) REQUIRE (n.`layout`) IS UNIQUE;
CREATE (n0:typed {id: 'a', price: '12.50', prices: ['1.5', '2.00'], text: '12.50'}),
  (n1:typed {id: 'b', price: '9.5', prices: 'graflo:json:["1.50",null]'}),
  (n2:typed {id: 'c', price: '12345678901234567890.123'}),
  (n3:coin {_key: '{"worth":"0.5"}', worth: '0.50'}),
  (n4:van {plate: 'A0'}),
  (n5:van {plate: 'A1', seats: 2}),
  (n6:yard {_key: '{"town":"Leeds"}', town: 'Leeds'}),
  (n0)-[:pays {_key: '{"amount":"2"}', amount: '2.0'}]->(n3),
  (n1)-[:pays {_key: '{"amount":"3.1"}', amount: '3.10'}]->(n3),
  (n4)-[:parks_at {_key: '{}'}]->(n6),
  (n5)-[:parks_at {_key: '{"bay":1}', bay: 1, note: 'n'}]->(n6);
