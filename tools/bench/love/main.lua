-- The scene of sprites.c in LÖVE, with a SpriteBatch. The one argument is the image.
local SPRITES, SIDE, TOP_SPEED = 10000, 16, 2
local orbs, batch = {}, nil

local function load_small(path)
  local file = assert(io.open(path, "rb"))
  local image = love.graphics.newImage(love.filesystem.newFileData(file:read("*a"), path))
  local small = love.graphics.newCanvas(SIDE, SIDE)
  file:close()
  small:renderTo(function() love.graphics.draw(image, 0, 0, 0, SIDE / image:getWidth()) end)
  return love.graphics.newImage(small:newImageData())
end

function love.load(arguments)
  local width, height = love.graphics.getDimensions()
  local random = love.math.random
  batch = love.graphics.newSpriteBatch(load_small(arguments[1]), SPRITES, "stream")
  for i = 1, SPRITES do
    orbs[i] = { x = random() * width, y = random() * height,
                dx = (2 * random() - 1) * TOP_SPEED, dy = (2 * random() - 1) * TOP_SPEED }
  end
end

function love.update()
  local width, height = love.graphics.getDimensions()
  batch:clear()
  for _, orb in ipairs(orbs) do
    if orb.x < 0 or orb.x > width then orb.dx = -orb.dx end
    if orb.y < 0 or orb.y > height then orb.dy = -orb.dy end
    orb.x, orb.y = orb.x + orb.dx, orb.y + orb.dy
    batch:add(orb.x - SIDE / 2, orb.y - SIDE / 2)
  end
end

function love.draw()
  love.graphics.draw(batch)
end
