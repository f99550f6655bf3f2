"""Downloading the language models ahead of their first use."""

import click


@click.command()
@click.option("--spacy-model", help="As the setting spacy_model, if you have changed it.")
@click.option("--embedding-model", help="As the setting embedding_model, if you have changed it.")
def models(**names: str | None) -> None:
    """Download the language models, and print the folder that holds them.

    For a machine with no internet, run this on one that has it, copy the folder over, and set
    TOPICSHIFT_CACHE to the copy.
    """
    from topicshift.language.prefetch import download_models
    from topicshift.settings.topics import TopicSettings

    chosen = TopicSettings.model_validate({key: name for key, name in names.items() if name})
    click.echo(download_models(chosen.spacy_model, chosen.embedding_model))


COMMANDS = [models]
