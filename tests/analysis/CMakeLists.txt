echoes_tests(analysis echoes_analysis)

if(TARGET echoes)
  # Under the sanitizers the whole campaign would take minutes, and two levels run the same code.
  if(ECHOES_SANITIZE)
    set(levels 1 2)
  endif()
  add_test(NAME campaign_audit COMMAND echoes audit ${levels})
  set_tests_properties(campaign_audit PROPERTIES TIMEOUT 900 COST 100)
endif()
