-- ARGV: owner, lease in ms, and the time in ms unless Redis's own is to count
local time = redis.call('TIME')
local now = tonumber(ARGV[3]) or time[1] * 1000 + math.floor(time[2] / 1000)
if (tonumber(redis.call('HGET', KEYS[1], 'deadline')) or 0) >= now then
  return 0
end
redis.call('HSET', KEYS[1], 'owner', ARGV[1], 'deadline', now + ARGV[2])
return redis.call('PEXPIRE', KEYS[1], ARGV[2])
