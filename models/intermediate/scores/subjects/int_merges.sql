{{ topicshift.follow_links(ref('int_decided_topics')) }}  -- noqa: PRS
