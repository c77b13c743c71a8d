-- wrk plays games, each with its first legal move. A file has an answer of each game, one to a line.
local ready, first, last, base = {}, 1, 0, nil
local headers = { ["Content-Type"] = "application/json" }

function response(status, _, answer)
  local move = answer:match('"legal_moves":%[(%b{})')
  if not move then return end
  local id = answer:match('^{"match_id":"(%x+)"')
  last = last + 1
  if id then
    local body = '{"ply":' .. answer:match('"ply":(%d+)') .. ',"moves":[' .. move .. ']}'
    ready[last] = wrk.format("POST", base .. "/matches/" .. id .. "/moves", headers, body)
  else
    local body = '{"token":' .. answer:match('"token":(%b"")') .. ',"moves":[' .. move .. ']}'
    ready[last] = wrk.format("POST", base .. "/moves", headers, body)
  end
end

function init(args)
  base, headers["Authorization"] = wrk.path, "Bearer " .. args[2]
  for line in io.lines(args[1]) do response(200, nil, line) end
end

function request()
  local next = assert(ready[first], "The games have ended.")
  ready[first], first = nil, first + 1
  return next
end
