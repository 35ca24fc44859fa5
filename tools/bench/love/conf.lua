function love.conf(settings)
  settings.window.width = 1280
  settings.window.height = 720
  settings.modules.audio = false
end
