__global__ void unseenLaunch(float *v);
