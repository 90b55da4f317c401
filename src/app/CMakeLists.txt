echoes_part(app
  USES
    echoes_screens)
