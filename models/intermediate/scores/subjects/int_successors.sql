{{ topicshift.follow_links(ref('int_successor_links')) }}  -- noqa: PRS
