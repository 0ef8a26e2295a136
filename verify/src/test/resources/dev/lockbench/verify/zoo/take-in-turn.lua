-- ARGV: owner, lease in ms, how long a waiter keeps its place in ms
local queue = KEYS[1] .. ':queue'
local function place(owner)
  return KEYS[1] .. ':place:' .. owner
end

redis.call('SET', place(ARGV[1]), 1, 'PX', ARGV[3])
if not redis.call('LPOS', queue, ARGV[1]) then
  redis.call('RPUSH', queue, ARGV[1])
end
while redis.call('EXISTS', place(redis.call('LINDEX', queue, 0))) == 0 do
  redis.call('LPOP', queue)
end
if redis.call('LINDEX', queue, 0) ~= ARGV[1] or not redis.call('SET', KEYS[1], ARGV[1], 'NX', 'PX', ARGV[2]) then
  return 0
end
redis.call('LPOP', queue)
return redis.call('DEL', place(ARGV[1]))
