"""From text to lemmas, and from lemmas to vectors."""
