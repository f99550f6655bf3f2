models:
  - name: int_successor_links
    description: One row per topic that any model has had, with the topic that took it in at a refit.

  - name: int_successors
    description: One row per topic that any model has had, with the last of its successors.

  - name: int_decisions
    description: >
      One row per line of the decisions seed, applied to the topic that stands for it today, with
      the `problem` that keeps it from being applied.
    data_tests:
      - topicshift.without_problem:
          name: decisions_name_known_topics
          description: >
            seeds/custom/topic_decisions.csv names a topic that does not exist, as a `topic_id` or
            as the `value` of a merge. Both must be ids that `topicshift topics` lists.
          arguments: {problems: [unknown topic]}
      - topicshift.without_problem:
          name: decisions_have_known_actions
          description: >
            seeds/custom/topic_decisions.csv has an `action` other than rename, merge, hide and
            regroup, or lacks a `value`: the new label, the id to merge into, or the theme.
          arguments: {problems: [unknown action, no value]}
      - topicshift.without_problem:
          name: decisions_agree
          description: >
            seeds/custom/topic_decisions.csv gives one topic two labels, two themes or two topics
            to merge into, or merges it into itself. Keep one line per topic and action.
          arguments: {problems: [conflict, self merge]}
      - topicshift.without_problem:
          name: decisions_leave_watches_apart
          description: >
            seeds/custom/topic_decisions.csv merges or regroups a watched theme, which can only be
            renamed or hidden. Remove that line, and edit seeds/custom/watch_list.csv instead.
          arguments: {problems: [watch]}

  - name: int_decided_topics
    description: One row per active topic, with its decided label and theme, and any merge.
    data_tests:
      - relationships:
          name: merges_do_not_loop
          description: >
            The merges in seeds/custom/topic_decisions.csv go round in a circle, such as 3 into 7
            and 7 into 3; a refit can cause this by joining two of the topics. Remove one of them.
          arguments: {column_name: topic_id, to: ref('int_merges'), field: topic_id}

  - name: int_merges
    description: One row per active topic, with the topic (`end_id`) that its sentences count for.

  - name: int_topics
    description: One row per topic or watched theme left after merges. A theme's id is its lowest topic's.

  - name: int_subjects
    description: One row per topic, theme and watched theme that gets a row of scores.
    columns:
      - {name: subject_key, data_tests: [unique]}

  - name: int_subject_topics
    description: >
      One row per topic and subject that its sentences count for. Sentences without a topic are a
      subject too: it is never flagged, but its surge can crowd others out.
