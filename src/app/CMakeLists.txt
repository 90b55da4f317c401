echoes_part(app
  USES
    echoes_editor
    echoes_screens)
