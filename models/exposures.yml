exposures:
  - name: power_bi
    label: Power BI project
    type: dashboard
    description: The heatmap, trend and evidence in bi/power-bi, which `topicshift bi` connects.
    owner: &owner {name: topicshift}
    depends_on: &bi_tables
      - ref('topic_heatmap')
      - ref('fct_change_evidence')

  - name: tableau
    label: Tableau workbook
    type: dashboard
    description: The heatmap, trend and evidence in bi/tableau, which `topicshift bi` connects.
    owner: *owner
    depends_on: *bi_tables

  - name: report
    label: HTML report
    type: analysis
    description: The file that `topicshift run` and `topicshift report` write.
    owner: *owner
    depends_on:
      - ref('dim_periods')
      - ref('dim_topic_words')
      - ref('dim_topics')
      - ref('fct_change_drivers')
      - ref('fct_change_evidence')
      - ref('fct_changes')
      - ref('fct_coverage')
      - ref('fct_map_points')
      - ref('fct_sentences')
      - ref('topic_heatmap')

  - name: app
    label: Streamlit app
    type: application
    description: What `topicshift app` serves.
    owner: *owner
    depends_on:
      - ref('dim_periods')
      - ref('dim_topics')
      - ref('fct_change_drivers')
      - ref('fct_change_evidence')
      - ref('fct_changes')
      - ref('fct_documents')
      - ref('fct_sentence_topics')
      - ref('fct_sentences')
      - ref('fct_watch_sentences')
      - ref('topic_heatmap')
