// The build has passed NullAway with the golden sources. It must also see what is nullable in them.
assert project.read('target/generated-sources/graflo/com/acme/graph/typed/Customer.java').contains('@Nullable String name')

project.edit('src/main/java/com/acme/sales/Greetings.java', 'Objects.requireNonNullElse(customer.name(), "you")', 'customer.name()')
assert project.fail('compile').contains('[NullAway] dereferenced expression')
