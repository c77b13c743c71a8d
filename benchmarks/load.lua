-- wrk sends the bodies of a file in turn, one to a line. With a salt, no body is ever sent twice.
local bodies, sent, salt = {}, 0, nil
local headers = { ["Content-Type"] = "application/json" }

function init(args)
  for line in io.lines(args[1]) do bodies[#bodies + 1] = line end
  salt = tonumber(args[2])
end

-- A number as white space, which changes a body's bytes and not its meaning.
local function blanks(number)
  local digits = {}
  while number > 0 do
    digits[#digits + 1] = number % 2 == 0 and " " or "\t"
    number = math.floor(number / 2)
  end
  return table.concat(digits)
end

function request()
  sent = sent + 1
  -- A prime stride spreads even a short run over the whole of the games.
  local body = bodies[sent * 7919 % #bodies + 1]
  return wrk.format("POST", nil, headers, salt and body .. blanks(salt * 1e7 + sent) or body)
end
